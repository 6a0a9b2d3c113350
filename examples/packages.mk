# The packages for other languages, and the playground. The top-level Makefile includes this.

.PHONY: bindings wheel npm web

# --- Python ---------------------------------------------------------------------------------------

PYTHON_PACKAGE := $(SRC)/examples/ffi/python

# After a change to the headers.
bindings:
	@mkdir -p $(O) && $(PYTHON) -B $(SRC)/examples/ffi/generate_python.py $(SRC)/include \
		>$(O)/prototypes.py
	mv $(O)/prototypes.py $(PYTHON_PACKAGE)/combgames/_core/prototypes.py

# The sdist, and the wheel from that. Debugging symbols would be most of the wheel.
wheel:
	CC='$(CC)' CFLAGS='$(filter-out -g,$(CFLAGS))' LDFLAGS='$(LDFLAGS)' $(PYTHON) -m build \
		--no-isolation --outdir $(O)/python $(PYTHON_PACKAGE)
	@rm -rf $(PYTHON_PACKAGE)/combgames.egg-info

# --- JavaScript -----------------------------------------------------------------------------------

JS := $(SRC)/examples/ffi/js
WEB := $(SRC)/examples/web
WASM := $(O)/wasm/combgames.wasm
WASM_CC ?= clang --target=wasm32-wasi
WASM_CFLAGS ?= -O2 -msimd128 -mbulk-memory -msign-ext -mnontrapping-fptoint
JS_BINDINGS := $(JS)/src/core/bindings.ts
JS_TOOLS := $(JS)/node_modules/.package-lock.json
WEB_TOOLS := $(WEB)/node_modules/.package-lock.json

ifeq ($(SYSTEM),wasm)
# The stack comes first, so that an overflow traps. There is no -O2, with which clang would run
# whatever wasm-opt is on the path.
$(O)/combgames.wasm: $(LIBRARY_OBJECTS) $(O)/obj/examples/ffi/js/callbacks.o $(EXPORTS)
	$(call say,LD)
	$(QUIET)$(CC) -mexec-model=reactor -o $@ $(filter %.o,$^) -Wl,@$(EXPORTS),--strip-all \
		-Wl,--export=calloc,--export=free,--export=progress_callback,--export=moves_callback \
		-Wl,--stack-first,-z,stack-size=1048576,--max-memory=4294901760
else
$(WASM): FORCE
	@$(SRC)/tests/deps.sh require wasm
	@$(SUBMAKE) -s O=$(O)/wasm CC='$(WASM_CC)' CFLAGS='$(WASM_CFLAGS)' CPPFLAGS= WITH_THREADS=no $@
endif

$(JS_BINDINGS): $(HEADERS) $(SRC)/examples/ffi/generate_js.py $(SRC)/examples/ffi/headers.py
	@$(SRC)/tests/deps.sh require wasm
	python3 -B $(SRC)/examples/ffi/generate_js.py $(SRC)/include $(WASM_CC) >$@

$(JS_TOOLS) $(WEB_TOOLS): %/node_modules/.package-lock.json: %/package-lock.json \
		| $(filter deps-web,$(MAKECMDGOALS))
	cd $* && npm ci --no-audit --no-fund --ignore-scripts

# After `deps-web` when both are asked for, even under -j.
$(WASM) $(JS_BINDINGS): | $(filter deps-web,$(MAKECMDGOALS))

npm: $(WASM) $(JS_BINDINGS) $(JS_TOOLS)
	rm -rf $(O)/js
	$(JS)/node_modules/.bin/tsc -p $(JS) --outDir $(O)/js/package/dist
	cp $(WASM) $(O)/js/package/dist
	cp $(JS)/package.json $(JS)/README.md $(SRC)/LICENSE $(O)/js/package
	cd $(O)/js/package && npm pkg delete devDependencies && npm pkg set version=$(VERSION) && \
		npm pack --silent --pack-destination ..

web: $(WASM) $(JS_BINDINGS) $(WEB_TOOLS)
	node $(WEB)/build.mjs $(WASM) $(O)/web/index.html
