# libcombgames. This file works alone; ./configure is optional, and only writes config.mk.
#
#   make              the libraries, in build/lib, and the programs, in build/bin
#   make demo         one answer from each game
#   make deps check   install what the tests need, then run them
#   make install      with PREFIX and DESTDIR; also install-strip and uninstall
#   make wheel        the Python package, in build/python
#   make npm          the JavaScript package, in build/js
#   make web          the playground, as build/web/index.html
#   make docs         the API reference, in build/docs
#   make dist         a tarball; distcheck proves it
#
# O=dir builds elsewhere, V=1 shows the commands, and WERROR=1 makes warnings errors.

SRC := $(patsubst %/,%,$(dir $(lastword $(MAKEFILE_LIST))))
-include config.mk

# `make clean` removes this folder, so a stray variable of the environment must not name it.
ifneq ($(origin O),command line)
override O := build
endif
CFLAGS ?= -O2 -g
WITH_SHARED ?= yes
WITH_STATIC ?= yes
WITH_RPATH ?= yes
WITH_MAN ?= $(if $(filter windows,$(SYSTEM)),no,yes)
WITH_THREADS ?= yes
PKG_CONFIG ?= pkg-config
# cbg-pursuit reads gzip through zlib and GraphML through expat, if they are there.
# A cross compiler may be paired with this machine's own pkg-config, so the test is to link.
has_package = $(shell flags=$$($(PKG_CONFIG) --cflags --libs $(1) 2>/dev/null) && \
	program=$$(mktemp) && { echo 'int main(void) { return 0; }' | \
	$(CC) -include $(1).h -x c - $$flags $(LDFLAGS) -o $$program 2>/dev/null && echo yes; \
	rm -f $$program $$program.exe; })
WITH_ZLIB ?= $(eval WITH_ZLIB := $(call has_package,zlib))$(WITH_ZLIB)
WITH_EXPAT ?= $(eval WITH_EXPAT := $(call has_package,expat))$(WITH_EXPAT)
# Prefixed to each built program that is run, for an emulator: RUNNER=qemu-aarch64.
RUNNER ?=

PREFIX ?= /usr/local
prefix ?= $(PREFIX)
exec_prefix ?= $(prefix)
bindir ?= $(exec_prefix)/bin
libdir ?= $(exec_prefix)/lib
includedir ?= $(prefix)/include
datarootdir ?= $(prefix)/share
mandir ?= $(datarootdir)/man
pkgconfigdir ?= $(libdir)/pkgconfig
INSTALL ?= install
STRIP ?= strip

# $(call when,NAME,text) is the text if WITH_NAME is yes.
when = $(if $(filter yes,$(WITH_$(1))),$(2))

version_part = $(shell sed -n 's/^.define CBG_VERSION_$(1) \([0-9]*\).*/\1/p' \
	$(SRC)/include/combgames/core.h)
MAJOR := $(call version_part,MAJOR)
VERSION := $(MAJOR).$(call version_part,MINOR).$(call version_part,PATCH)

MODULES := $(notdir $(patsubst %/,%,$(wildcard $(SRC)/lib/*/)))
GAMES := $(notdir $(patsubst %/main.c,%,$(wildcard $(SRC)/examples/cli/*/main.c)))

.DEFAULT_GOAL := all
include $(SRC)/lib/core/platform/platform.mk

STATIC := $(O)/lib/libcombgames.a
# examples/cli/GAME/launchers/PROTOCOL.c takes the place of main.c in cbg-GAME-PROTOCOL, which is for
# front ends that start an engine without arguments.
LAUNCHERS := $(subst /launchers/,-,$(patsubst $(SRC)/examples/cli/%.c,%, \
	$(wildcard $(SRC)/examples/cli/*/launchers/*.c)))
PROGRAM_NAMES := $(patsubst %,cbg-%$(EXE),$(GAMES) $(LAUNCHERS))
PROGRAMS := $(PROGRAM_NAMES:%=$(O)/bin/%)
# Without a run path, a program must stand beside the shared library.
MINIMAL_PREFIX := $(O)/$(if $(ORIGIN),minimal/,bin/minimal-)
MINIMAL := $(patsubst $(SRC)/examples/minimal/%.c,$(MINIMAL_PREFIX)%$(EXE), \
	$(wildcard $(SRC)/examples/minimal/*.c))
MAN_PAGES := $(call when,MAN,$(GAMES:%=$(O)/man/cbg-%.1))
HEADERS := $(wildcard $(SRC)/include/combgames/*.h)

# $(call c_files,FOLDER): the C files in a folder and in all the folders below it.
c_files = $(wildcard $(1)/*.c) $(foreach below,$(wildcard $(1)/*/),$(call c_files,$(below:/=)))
# $(call objects,FOLDERS): the objects for those files.
objects = $(patsubst $(SRC)/%.c,$(O)/obj/%.o,$(sort $(foreach top,$(1),$(call c_files,$(SRC)/$(top)))))
LIBRARY_OBJECTS := $(call objects,$(MODULES:%=lib/%))

WARNINGS := -Wall -Wextra -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes -Wvla \
	-Wwrite-strings -Wundef $(if $(WERROR),-Werror)
SANITIZE_FLAGS := $(if $(SANITIZE),-fsanitize=$(SANITIZE) -fno-sanitize-recover=all -DSANITIZED)
COMMON_FLAGS = $(THREAD_FLAGS) $(SANITIZE_FLAGS) $(CFLAGS)

say = @mkdir -p $(@D)$(if $(V),, && echo '  $(1) $@')
QUIET := $(if $(V),,@)
# The plus sign lets it share the jobs of -j, as a recipe that names $(MAKE) itself would.
SUBMAKE = +$(MAKE) --no-print-directory

define LINK
$(call say,LD)
$(QUIET)$(CC) $(COMMON_FLAGS) $(LDFLAGS) -o $@
endef

# Members are appended, not replaced, since two folders may hold files of the same name.
define ARCHIVE
$(call say,AR)
$(QUIET)rm -f $@ && $(AR) qcs $@ $^
endef

.PHONY: all demo docs install install-strip uninstall dist clean distclean FORCE
.DELETE_ON_ERROR:
.SECONDEXPANSION:
.SUFFIXES:

all: $(call when,SHARED,$(SHARED)) $(call when,STATIC,$(STATIC)) $(PROGRAMS) $(MINIMAL)

demo: $(MINIMAL)
	@for example in $^; do echo; $(RUNNER) $$example || exit; done

clean:
	rm -rf $(O)

distclean: clean
	rm -f config.mk config.log config.status
	test . -ef $(SRC) || rm -f Makefile

# --- Libraries and programs -----------------------------------------------------------------------

$(O)/obj/%.o: $(SRC)/%.c $(wildcard config.mk)
	$(call say,CC)
	$(QUIET)$(CC) -std=c11 -D_GNU_SOURCE -I$(SRC)/include $(PART_FLAGS) $(WARNINGS) $(CPPFLAGS) \
		$(COMMON_FLAGS) -MMD -MP -c $< -o $@

# Examples see the public headers only.
$(O)/obj/lib/%.o: PART_FLAGS = -I$(SRC)/lib $(LIBRARY_FLAGS)
$(O)/obj/examples/cli/%.o: PART_FLAGS = -I$(SRC)/examples/cli

# These are expanded late, so that `make deps all` finds what it has just installed.
INPUT_PACKAGES = $(call when,ZLIB,zlib) $(call when,EXPAT,expat)
input_packages = $(if $(strip $(INPUT_PACKAGES)),$(shell $(PKG_CONFIG) $(1) $(INPUT_PACKAGES)))
INPUT_CFLAGS = $(call when,ZLIB,-DHAVE_ZLIB) $(call when,EXPAT,-DHAVE_EXPAT) \
	$(call input_packages,--cflags)
INPUT_LIBS = $(call input_packages,--libs)
INPUT_OBJECTS := $(call objects,examples/cli/pursuit/input)

$(INPUT_OBJECTS): PART_FLAGS = -I$(SRC)/examples/cli $(INPUT_CFLAGS)
$(INPUT_OBJECTS): $(O)/obj/input-packages
$(O)/bin/cbg-pursuit$(EXE) $(O)/install/cbg-pursuit$(EXE): PROGRAM_LIBS = $(INPUT_LIBS)

# This file changes only when one of the packages comes or goes.
$(O)/obj/input-packages: $(filter deps,$(MAKECMDGOALS)) FORCE
	@mkdir -p $(@D) && echo '$(INPUT_PACKAGES)' | cmp -s - $@ || echo '$(INPUT_PACKAGES)' >$@

$(STATIC): $(LIBRARY_OBJECTS)
	$(ARCHIVE)

$(SHARED_FILE): $(LIBRARY_OBJECTS) $(EXPORTS)
	$(LINK) $(SHARED_FLAGS) $(LIBRARY_OBJECTS) $(LIBS)

# $(call make_links,FOLDER)
make_links = $(foreach link,$(SHARED_LINKS),ln -sf $(notdir $(SHARED_FILE)) '$(1)/$(link)' &&) true

$(SHARED): $(SHARED_FILE)
	$(QUIET)$(call make_links,$(@D))

LIBRARY := $(or $(call when,SHARED,$(SHARED)),$(STATIC))
comma := ,
# $(call link_program,FOLDER): the program looks for the library in that folder, if one is given.
link_program = $(LINK) $(filter %.o,$^) $(LIBRARY) $(PROGRAM_LIBS) $(LIBS) \
	$(if $(1),$(call when,SHARED,-Wl$(comma)-rpath$(comma)'$(1)'))
BUILD_RPATH := $(ORIGIN:=/../lib)

# $(call program_objects,GAME) or $(call program_objects,GAME-PROTOCOL)
program_objects = $(call parts_of,examples/cli/$(firstword $(subst -, ,$(1))),$(word 2,$(subst -, ,$(1))))
parts_of = $(O)/obj/$(1)/$(if $(2),launchers/$(2),main).o \
	$(filter-out $(O)/obj/$(1)/main.o $(O)/obj/$(1)/launchers/%,$(call objects,$(1) examples/cli/common))

$(PROGRAMS): $(O)/bin/cbg-%$(EXE): $$(call program_objects,$$*) $(LIBRARY)
	$(call link_program,$(BUILD_RPATH))

$(MINIMAL): $(MINIMAL_PREFIX)%$(EXE): $(O)/obj/examples/minimal/%.o $(LIBRARY)
	$(call link_program,$(BUILD_RPATH))

# --- Documentation --------------------------------------------------------------------------------

$(O)/man/%.1: $(O)/bin/%$(EXE) $(SRC)/examples/cli/common/manual.sh
	$(call say,MAN)
	$(QUIET)$(SRC)/examples/cli/common/manual.sh $(RUNNER) $< >$@

docs:
	@mkdir -p $(O)/docs
	@cd $(SRC) && VERSION=$(VERSION) OUTPUT='$(abspath $(O))/docs' doxygen docs/Doxyfile
	@echo 'The API reference is $(O)/docs/index.html'

# --- Installing -----------------------------------------------------------------------------------

# $(call relative,FROM,TO): the path from one absolute folder to another.
relative = $(shell awk 'BEGIN { \
	n = split(ARGV[1], from, "/+"); m = split(ARGV[2], to, "/+"); \
	n -= from[n] == ""; m -= to[m] == ""; \
	while (same < n && same < m && from[same + 1] == to[same + 1]) same++; \
	for (i = same + 1; i <= n; i++) path = path "/.."; \
	for (i = same + 1; i <= m; i++) path = path "/" to[i]; \
	print path == "" ? "." : substr(path, 2) }' '$(1)' '$(2)')

# An installation refers to its own parts by relative paths, so that its prefix can move. The
# system's folders are the exception: the loader and pkg-config know them already.
SYSTEM_LIBDIRS = $(foreach lib,lib lib32 lib64 lib/$(shell $(CC) -print-multiarch 2>/dev/null), \
	/$(lib) /usr/$(lib))
IN_SYSTEM := $(filter $(SYSTEM_LIBDIRS),$(abspath $(libdir)))
RELATIVE_RPATH = $(if $(ORIGIN),$(ORIGIN)/$(call relative,$(bindir),$(libdir)))
INSTALL_RPATH := $(if $(IN_SYSTEM),,$(call when,RPATH,$(RELATIVE_RPATH)))
PC_PREFIX = $(if $(IN_SYSTEM),$(prefix),$${pcfiledir}/$(call relative,$(pkgconfigdir),$(prefix)))

# The programs are linked anew only if their run path differs from that of the build folder.
ifeq ($(INSTALL_RPATH),$(BUILD_RPATH))
PROGRAMS_TO_INSTALL := $(PROGRAMS)
else
PROGRAMS_TO_INSTALL := $(PROGRAM_NAMES:%=$(O)/install/%)
$(PROGRAMS_TO_INSTALL): $(O)/install/cbg-%$(EXE): $$(call program_objects,$$*) $(LIBRARY) FORCE
	$(call link_program,$(INSTALL_RPATH))
endif

# A folder as pkg-config files spell it: relative to the prefix, with its spaces escaped.
in_pc = $$(echo '$(1)' | sed 's|^$(prefix)/|$${prefix}/|; s| |\\\\ |g')

shareddir = $(if $(filter windows,$(SYSTEM)),$(bindir),$(libdir))

install: all $(PROGRAMS_TO_INSTALL) $(MAN_PAGES)
	$(INSTALL) -d '$(DESTDIR)$(bindir)' '$(DESTDIR)$(libdir)' '$(DESTDIR)$(pkgconfigdir)' \
		'$(DESTDIR)$(includedir)/combgames'
	$(INSTALL) -m 644 $(SRC)/include/combgames.h '$(DESTDIR)$(includedir)'
	$(INSTALL) -m 644 $(HEADERS) '$(DESTDIR)$(includedir)/combgames'
	$(INSTALL) -m 755 $(PROGRAMS_TO_INSTALL) '$(DESTDIR)$(bindir)'
ifeq ($(WITH_SHARED),yes)
	$(INSTALL) -m 755 $(SHARED_FILE) '$(DESTDIR)$(shareddir)'
	$(if $(SHARED_LINKS),$(call make_links,$(DESTDIR)$(libdir)), \
		$(INSTALL) -m 644 $(SHARED) '$(DESTDIR)$(libdir)')
endif
ifeq ($(WITH_STATIC),yes)
	$(INSTALL) -m 644 $(STATIC) '$(DESTDIR)$(libdir)'
endif
ifeq ($(WITH_MAN),yes)
	$(INSTALL) -d '$(DESTDIR)$(mandir)/man1'
	$(INSTALL) -m 644 $(MAN_PAGES) '$(DESTDIR)$(mandir)/man1'
endif
	@sed -e "s|@prefix@|$(call in_pc,$(PC_PREFIX))|" -e "s|@libdir@|$(call in_pc,$(libdir))|" \
		-e "s|@includedir@|$(call in_pc,$(includedir))|" -e 's|@VERSION@|$(VERSION)|' \
		-e 's|@THREAD_LIBS@|$(filter -pthread,$(THREAD_FLAGS))|' \
		$(SRC)/libgames.pc.in >'$(DESTDIR)$(pkgconfigdir)/libcombgames.pc'
	chmod 644 '$(DESTDIR)$(pkgconfigdir)/libcombgames.pc'
	ln -sf libcombgames.pc '$(DESTDIR)$(pkgconfigdir)/libgames.pc'

install-strip: install
	$(STRIP) $(foreach name,$(notdir $(PROGRAMS)),'$(DESTDIR)$(bindir)/$(name)')
	$(call when,SHARED,$(STRIP) $(STRIP_SHARED) '$(DESTDIR)$(shareddir)/$(notdir $(SHARED_FILE))')
	$(call when,STATIC,$(STRIP) -S '$(DESTDIR)$(libdir)/libcombgames.a')

# $(call remove,FOLDER,NAMES)
remove = rm -f $(foreach name,$(2),'$(DESTDIR)$(1)/$(name)')

uninstall:
	$(call remove,$(bindir),$(PROGRAM_NAMES))
	$(call remove,$(libdir),libcombgames.a $(notdir $(SHARED)) $(SHARED_LINKS))
	$(call remove,$(shareddir),$(notdir $(SHARED_FILE)))
	$(call remove,$(pkgconfigdir),libcombgames.pc libgames.pc)
	$(call remove,$(mandir)/man1,$(GAMES:%=cbg-%.1))
	$(call remove,$(includedir),combgames.h $(addprefix combgames/,$(notdir $(HEADERS))))
	rmdir '$(DESTDIR)$(includedir)/combgames' 2>/dev/null || true

# --- Releasing ------------------------------------------------------------------------------------

PACKAGE := libcombgames-$(VERSION)
DISTRIBUTED := Makefile configure.ac libgames.pc.in README.md LICENSE .clang-format .clang-tidy \
	.flake8 include lib examples tests docs

# The tarball holds configure, so that its users need no autotools. With SOURCE_DATE_EPOCH set, the
# same sources give the same bytes.
dist:
	rm -rf $(O)/dist && mkdir -p $(O)/dist/$(PACKAGE)
	tar -c -C $(SRC) --exclude=__pycache__ --exclude='.*_cache' --exclude='*.egg-info' \
		--exclude=build --exclude=node_modules --exclude=bindings.ts $(DISTRIBUTED) | \
		tar -x -C $(O)/dist/$(PACKAGE)
	cd $(O)/dist/$(PACKAGE) && autoconf && rm -rf autom4te.cache
	tar -c -f $(O)/dist/$(PACKAGE).tar -C $(O)/dist --format=ustar --sort=name --owner=0 --group=0 \
		--numeric-owner --mode=u+w,go-w,a+rX,a-s $(SOURCE_DATE_EPOCH:%=--mtime=@%) $(PACKAGE)
	gzip -9 -n <$(O)/dist/$(PACKAGE).tar >$(PACKAGE).tar.gz

include $(SRC)/examples/packages.mk
include $(SRC)/tests/tests.mk

-include $(shell find $(O)/obj -name '*.d' 2>/dev/null)
