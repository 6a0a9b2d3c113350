# Tests, checks and benchmarks. The top-level Makefile includes this.

# The first Python that has pytest: another one on PATH may hide the system's.
PYTHON ?= $(shell $(SRC)/tests/deps.sh python)

CHECK_CFLAGS ?= $(shell $(PKG_CONFIG) --cflags check 2>/dev/null)
CHECK_LIBS ?= $(shell $(PKG_CONFIG) --libs check 2>/dev/null)
TEST_CPPFLAGS = -I$(SRC)/lib -I$(SRC)/tests -DTEST_DATA='"$(abspath $(SRC))/tests/data"'

C_SUITES := $(filter $(notdir $(wildcard $(SRC)/tests/*)),$(MODULES))
PYTHON_SUITES := $(filter $(notdir $(wildcard $(SRC)/tests/*)),cli ffi docs)
# To run some only: make check SUITES="core cli". Two more, abi and install, need the CI tools.
SUITES ?= $(C_SUITES) $(PYTHON_SUITES)

.PHONY: deps have-deps check check-c check-long check-sanitize check-threads lint format bench fuzz fuzzers

deps:
	@$(SRC)/tests/deps.sh install test

# After `deps` when both are asked for, even under -j.
have-deps: $(filter deps,$(MAKECMDGOALS))
	@$(SRC)/tests/deps.sh require test

# --- Suites ---------------------------------------------------------------------------------------

$(O)/obj/tests/%.o: PART_FLAGS = $(TEST_CPPFLAGS) $(CHECK_CFLAGS)
$(call objects,$(C_SUITES:%=tests/%) tests/support): | have-deps

# An archive, so that each program takes only the oracles and helpers that it uses.
TEST_ARCHIVE := $(O)/tests/libsupport.a
$(TEST_ARCHIVE): $(call objects,tests/support tests/oracles)
	$(ARCHIVE)

$(C_SUITES:%=$(O)/tests/%): $(O)/tests/%: $$(call objects,tests/$$*) \
		$(O)/obj/tests/support/faults.o $(TEST_ARCHIVE) $(STATIC)
	$(LINK) -Wl,--wrap=pthread_create $^ $(CHECK_LIBS) $(LIBS)

CHOSEN_PROGRAMS = $(addprefix $(O)/tests/,$(filter $(C_SUITES),$(SUITES)))
CHOSEN_FOLDERS = $(addprefix $(SRC)/tests/,$(filter-out $(C_SUITES),$(SUITES)))
RUN_SUITES = BUILD='$(abspath $(O))' PYTHON='$(PYTHON)' RUNNER='$(RUNNER)' CC='$(CC)' \
	$(if $(SANITIZE),NOT_NATIVE=1) $(SRC)/tests/run.sh $(CHOSEN_PROGRAMS) $(CHOSEN_FOLDERS)

check: have-deps $(CHOSEN_PROGRAMS) $(if $(CHOSEN_FOLDERS),all)
	@$(RUN_SUITES)

# The C suites alone, as for another compiler.
check-c:
	@$(SUBMAKE) check SUITES='$(C_SUITES)'

check-long: have-deps $(CHOSEN_PROGRAMS) $(if $(CHOSEN_FOLDERS),all)
	@LONG_TESTS=1 $(RUN_SUITES)

check-sanitize:
	@$(SUBMAKE) O=$(O)/sanitize SANITIZE=address,undefined CFLAGS='-O1 -g' check

check-threads:
	@$(SUBMAKE) O=$(O)/threads SANITIZE=thread CFLAGS='-O1 -g' TSAN_OPTIONS=halt_on_error=1 check

# The JavaScript package and the playground. Like `make check`, their tests install nothing.
.PHONY: deps-web check-web check-js check-playground
deps-web:
	@$(SRC)/tests/deps.sh install wasm browser
	@$(SUBMAKE) $(JS_TOOLS) $(WEB_TOOLS)

check-web: $(filter deps-web,$(MAKECMDGOALS))
	@$(SRC)/tests/deps.sh require wasm browser
	@$(SUBMAKE) --question $(JS_TOOLS) $(WEB_TOOLS) || \
		{ echo "The tests need npm's packages, which 'make deps-web' installs." >&2; exit 1; }
	@$(SUBMAKE) check-js check-playground

check-js: npm
	@$(SRC)/tests/js/run.sh $(O)/js/combgames-$(VERSION).tgz

check-playground: web npm $(PROGRAMS)
	@BUILD='$(abspath $(O))' $(SRC)/tests/node_tests.sh $(SRC)/tests/web/*.test.mjs

# --- Releases -------------------------------------------------------------------------------------

.PHONY: distcheck abi-baseline have-release-deps check-portability fuzz-briefly check-release coverage
.PHONY: check-promises

distcheck: dist
	@MAKE='$(MAKE)' $(SRC)/tests/install/distcheck.sh $(PACKAGE).tar.gz $(O)/distcheck

have-release-deps:
	@$(SRC)/tests/deps.sh require test ci release

# make check-portability KINDS="32-bit aarch64"
KINDS ?= aarch64 32-bit old-x86 wide-vectors no-threads windows macos freebsd
check-portability: $(KINDS:%=check-on-%)

check-on-%: have-release-deps all
	@MAKE='$(MAKE)' $(SRC)/tests/portability.sh $(O) $*

fuzz-briefly: have-release-deps
	@$(SUBMAKE) fuzz FUZZ_FLAGS='-seed=1 -runs=20000'

# Earlier releases' programs on this library, and the slower ways to install the Python package.
check-promises: have-release-deps all
	@$(SUBMAKE) check-long SUITES='abi install'

# All that is too slow for CI. Its parts run side by side under -j.
check-release: check-portability check-promises check-long check-threads fuzz-briefly distcheck

# Branch coverage of lib/ by the C suites, with a page for each file in build/coverage.
coverage:
	@find $(O)/coverage -name '*.gcda' -delete 2>/dev/null || true
	@$(SUBMAKE) O=$(O)/coverage CFLAGS='-O0 --coverage' check-c
	@gcovr --root $(SRC) --filter '$(abspath $(SRC))/lib/' --branches --txt --print-summary \
		--fail-under-branch 97 --html-details $(O)/coverage/index.html $(O)/coverage/obj/lib

# Records additions to the ABI, once the rest has passed the gate.
abi-baseline: $(SHARED)
	@$(PYTHON) -B $(SRC)/tests/abi/gate.py record $(SRC) $(SHARED)

# --- Style ----------------------------------------------------------------------------------------

# To check some only: make lint PATHS="lib/core tests/core".
PATHS ?= include lib examples tests
files_named = $(shell cd $(SRC) && find $(PATHS) -name node_modules -prune -o -name '$(1)' -print)
SCRIPTS = $(strip $(foreach kind,*.ts *.tsx *.mts *.mjs *.css,$(call files_named,$(kind))))

format:
	@cd $(SRC) && echo $(call files_named,*.[ch]) | xargs -r clang-format -i
	@cd $(SRC) && echo $(SCRIPTS) | \
		xargs -r examples/web/node_modules/.bin/prettier --print-width 100 --log-level warn --write

lint: $(if $(and $(filter lint,$(MAKECMDGOALS)),$(SCRIPTS)),$(JS_BINDINGS) $(JS_TOOLS) $(WEB_TOOLS))
	@cd $(SRC) && tests/lint.sh $(PATHS)

# --- Benchmarks -----------------------------------------------------------------------------------

# The other folders of tests/bench are tools with a main function of their own.
BENCH_OBJECTS := $(call objects,tests/bench/cases) \
	$(patsubst $(SRC)/%.c,$(O)/obj/%.o,$(wildcard $(SRC)/tests/bench/*.c))

$(O)/tests/bench: $(BENCH_OBJECTS) $(TEST_ARCHIVE) $(STATIC)
	$(LINK) $^ -lm $(LIBS)

# make bench CASES="pursuit awale/table" PEERS="name=path ..."
bench: $(O)/tests/bench
	@$< $(addprefix --peer ,$(PEERS)) $(CASES)

# --- Fuzzing --------------------------------------------------------------------------------------

FUZZERS := $(basename $(notdir $(wildcard $(SRC)/tests/fuzz/*.c)))

$(FUZZERS:%=$(O)/fuzzers/%): $(O)/fuzzers/%: $(O)/obj/tests/fuzz/%.o $(TEST_ARCHIVE) $(STATIC)
	$(LINK) -fsanitize=fuzzer $^ $(PROGRAM_LIBS) $(LIBS)

# These two parsers belong to cbg-pursuit, not to the library.
$(O)/obj/tests/fuzz/gzip.o $(O)/obj/tests/fuzz/graphml.o: TEST_CPPFLAGS += -I$(SRC)/examples/cli
$(O)/fuzzers/gzip $(O)/fuzzers/graphml: PROGRAM_LIBS = $(INPUT_LIBS)
$(O)/fuzzers/gzip $(O)/fuzzers/graphml: $(O)/obj/examples/cli/pursuit/input/$$(@F).o

fuzzers:
	@$(SUBMAKE) O=$(O)/fuzz CC=clang SANITIZE=address,undefined,fuzzer-no-link CFLAGS='-O1 -g' \
		$(FUZZERS:%=$(O)/fuzz/fuzzers/%)

FUZZ_FLAGS ?= -max_total_time=300
fuzz: fuzzers
	@$(SRC)/tests/fuzz/run.sh $(O)/fuzz/fuzzers $(FUZZ_FLAGS)

# A tool with rules of its own keeps them beside its source.
-include $(wildcard $(SRC)/tests/bench/*/*.mk)
