# The packages for other languages. The top-level Makefile includes this.

.PHONY: bindings wheel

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
