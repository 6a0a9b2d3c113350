# libcombgames. This file works alone; ./configure is optional, and only writes config.mk.
#
#   make              the libraries, in build/lib, and the programs, in build/bin
#   make demo         one answer from each game
#   make deps check   install what the tests need, then run them
#   make install      with PREFIX and DESTDIR
#
# O=dir builds elsewhere, V=1 shows the commands, and WERROR=1 makes warnings errors.

SRC := $(patsubst %/,%,$(dir $(lastword $(MAKEFILE_LIST))))
-include config.mk

O ?= build
CFLAGS ?= -O2 -g

version_part = $(shell sed -n 's/^.define CBG_VERSION_$(1) \([0-9]*\).*/\1/p' \
	$(SRC)/include/combgames/core.h)
MAJOR := $(call version_part,MAJOR)
VERSION := $(MAJOR).$(call version_part,MINOR).$(call version_part,PATCH)

MODULES := $(notdir $(patsubst %/,%,$(wildcard $(SRC)/lib/*/)))
GAMES := $(filter-out common,$(notdir $(patsubst %/,%,$(wildcard $(SRC)/examples/cli/*/))))

SONAME := libcombgames.so.$(MAJOR)
SHARED := $(O)/lib/libcombgames.so
STATIC := $(O)/lib/libcombgames.a
EXPORTS := $(SRC)/lib/libcombgames.map
PROGRAMS := $(GAMES:%=$(O)/bin/cbg-%)
MINIMAL := $(patsubst $(SRC)/examples/minimal/%.c,$(O)/minimal/%,$(wildcard $(SRC)/examples/minimal/*.c))

# The objects for the C files of some folders.
objects = $(patsubst $(SRC)/%.c,$(O)/obj/%.o,$(sort $(wildcard $(1:%=$(SRC)/%/*.c))))
LIBRARY_OBJECTS := $(call objects,$(MODULES:%=lib/%))

WARNINGS := -Wall -Wextra -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes -Wvla \
	-Wwrite-strings -Wundef $(if $(WERROR),-Werror)
SANITIZE_FLAGS := $(if $(SANITIZE),-fsanitize=$(SANITIZE) -fno-sanitize-recover=all -DSANITIZED)
COMMON_FLAGS = -pthread $(SANITIZE_FLAGS) $(CFLAGS)

say = @mkdir -p $(@D)$(if $(V),, && echo '  $(1) $@')
QUIET := $(if $(V),,@)
SUBMAKE = $(MAKE) --no-print-directory

define LINK
$(call say,LD)
$(QUIET)$(CC) $(COMMON_FLAGS) $(LDFLAGS) -o $@
endef

define ARCHIVE
$(call say,AR)
$(QUIET)rm -f $@ && $(AR) rcs $@ $^
endef

.PHONY: all demo clean
.DELETE_ON_ERROR:
.SECONDEXPANSION:
.SUFFIXES:

all: $(SHARED) $(STATIC) $(PROGRAMS) $(MINIMAL)

demo: $(MINIMAL)
	@for example in $^; do echo; $$example || exit; done

clean:
	rm -rf $(O)

$(O)/obj/%.o: $(SRC)/%.c
	$(call say,CC)
	$(QUIET)$(CC) -std=c11 -D_GNU_SOURCE -I$(SRC)/include $(PART_FLAGS) $(WARNINGS) $(CPPFLAGS) \
		$(COMMON_FLAGS) -MMD -MP -c $< -o $@

# Examples see the public headers only.
$(O)/obj/lib/%.o: PART_FLAGS = -I$(SRC)/lib -fPIC -fno-semantic-interposition
$(O)/obj/examples/cli/%.o: PART_FLAGS = -I$(SRC)/examples/cli

$(STATIC): $(LIBRARY_OBJECTS)
	$(ARCHIVE)

$(SHARED).$(VERSION): $(LIBRARY_OBJECTS) $(EXPORTS)
	$(LINK) -shared -Wl,-soname,$(SONAME) -Wl,--version-script,$(EXPORTS) \
		-Wl,-Bsymbolic-functions $(LIBRARY_OBJECTS) $(LIBS)

$(SHARED): $(SHARED).$(VERSION)
	$(QUIET)ln -sf $(<F) $(@D)/$(SONAME) && ln -sf $(SONAME) $@

USE_SHARED = -L$(O)/lib -lcombgames -Wl,-rpath,'$$ORIGIN/../lib' $(LIBS)

$(PROGRAMS): $(O)/bin/cbg-%: $$(call objects,examples/cli/$$* examples/cli/common) $(SHARED)
	$(LINK) $(filter %.o,$^) $(USE_SHARED)

$(MINIMAL): $(O)/minimal/%: $(O)/obj/examples/minimal/%.o $(SHARED)
	$(LINK) $< $(USE_SHARED)

include $(SRC)/tests/tests.mk

-include $(shell find $(O)/obj -name '*.d' 2>/dev/null)
