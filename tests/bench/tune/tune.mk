# The tuner of the Gygès evaluation. Its source says how to use it.

.PHONY: gyges-tune
gyges-tune: $(O)/tests/gyges-tune

$(O)/tests/gyges-tune: $(call objects,tests/bench/tune) $(STATIC)
	$(LINK) $^ -lm $(LIBS)
