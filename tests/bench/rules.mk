BENCH_EXTRAS := $(patsubst tests/bench/extra/%.c,$(BUILD)/bench-extra/%,$(wildcard tests/bench/extra/*.c))
BENCH_LINK = $(SAY) $(CC) $(CFLAGS) $(LDFLAGS) $^ $(PACKAGE_LIBS) -o $@
BENCH_SHARED := $(BUILD)/obj/tests/bench/measure.o $(SERVER_OBJECTS) $(DISPATCH_OBJECTS) $(LIBRARY_OBJECTS)

$(BUILD)/bench: $(BUILD)/obj/tests/bench/dispatch.o $(BENCH_SHARED)
	$(BENCH_LINK)

$(BUILD)/bench-extra/%: $(BUILD)/obj/tests/bench/extra/%.o $(BENCH_SHARED)
	@mkdir -p $(@D)
	$(BENCH_LINK)

# T=word keeps the rows whose name holds the word.
.PHONY: bench
bench:
	@$(INSTALL_PACKAGES) build test bench
	@$(MAKE) SAY=@ all $(BUILD)/bench $(BENCH_EXTRAS) $(NODE_MODULES)
	@WORLDSEED=$(BUILD)/worldseed node tests/bench/run.mjs $(BUILD) '$(T)'
