# How each system names, links and installs a shared library. The Makefile includes this.
#
#   SHARED_FILE    the library itself, under the output folder
#   SHARED         the file that programs link against
#   SHARED_LINKS   symbolic links to it, beside it
#   EXPORTS        the export list in the linker's own format, made from the version script
#   EXE            what ends the name of a program
#   ORIGIN         how a run path spells the program's folder; empty if there are no run paths

TARGET := $(shell $(CC) -dumpmachine 2>/dev/null)
targets = $(strip $(foreach word,$(1),$(findstring $(word),$(TARGET))))
SYSTEM ?= $(or $(if $(call targets,mingw windows),windows),$(if $(call targets,darwin macos),macos), \
	$(if $(call targets,wasm),wasm,elf))

VERSION_SCRIPT := $(SRC)/lib/libcombgames.map
# $(call list_exports,PREFIX): a command that prints each exported name after the prefix.
list_exports = sed -n 's/^ *\(cbg_[a-z0-9_]*\);$$/$(1)\1/p' $(VERSION_SCRIPT)

THREAD_FLAGS := $(if $(call when,THREADS,yes),-pthread,-DCBG_NO_THREADS)

ifeq ($(SYSTEM),elf)

SONAME := libcombgames.so.$(MAJOR)
SHARED_FILE := $(O)/lib/libcombgames.so.$(VERSION)
SHARED := $(O)/lib/libcombgames.so
SHARED_LINKS := $(SONAME) libcombgames.so
EXPORTS := $(VERSION_SCRIPT)
LIBRARY_FLAGS := -fPIC -fno-semantic-interposition
SHARED_FLAGS := -shared -Wl,-soname,$(SONAME) -Wl,--version-script,$(EXPORTS) \
	-Wl,-Bsymbolic
ORIGIN := $$ORIGIN
STRIP_SHARED := --strip-unneeded

else ifeq ($(SYSTEM),macos)

SHARED_FILE := $(O)/lib/libcombgames.$(MAJOR).dylib
SHARED := $(O)/lib/libcombgames.dylib
SHARED_LINKS := libcombgames.dylib
EXPORTS := $(O)/obj/exports.txt
SHARED_FLAGS := -dynamiclib -Wl,-install_name,@rpath/$(notdir $(SHARED_FILE)) \
	-Wl,-compatibility_version,$(basename $(VERSION)) -Wl,-current_version,$(VERSION) \
	-Wl,-exported_symbols_list,$(EXPORTS)
ORIGIN := @loader_path
STRIP_SHARED := -x

$(EXPORTS): $(VERSION_SCRIPT)
	@mkdir -p $(@D) && $(call list_exports,_) >$@

else ifeq ($(SYSTEM),wasm)

# There is no shared library: examples/packages.mk links the objects into one module.
EXPORTS := $(O)/obj/exports.txt

$(EXPORTS): $(VERSION_SCRIPT)
	@mkdir -p $(@D) && $(call list_exports,--export=) >$@

else ifeq ($(SYSTEM),windows)

# Windows looks for a DLL beside the program, and links against an import library.
EXE := .exe
# A cross compiler comes with tools of its own.
TOOLS := $(if $(findstring $(TARGET)-,$(CC)),$(TARGET)-)
AR := $(if $(filter default,$(origin AR)),$(TOOLS)ar,$(AR))
STRIP := $(if $(filter strip,$(STRIP)),$(TOOLS)strip,$(STRIP))
SHARED_FILE := $(O)/bin/libcombgames-$(MAJOR).dll
SHARED := $(O)/lib/libcombgames.dll.a
EXPORTS := $(O)/obj/exports.def
SHARED_FLAGS := -shared -static-libgcc -Wl,--out-implib,$(SHARED) $(EXPORTS)
THREAD_FLAGS := $(filter-out -pthread,$(THREAD_FLAGS))
STRIP_SHARED := --strip-unneeded

$(EXPORTS): $(VERSION_SCRIPT)
	@mkdir -p $(@D) $(dir $(SHARED)) && { echo EXPORTS; $(call list_exports,); } >$@

endif
