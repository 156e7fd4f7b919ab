BENCH_EXTRAS := $(patsubst tests/bench/extra/%.c,$(BUILD)/bench-extra/%,$(wildcard tests/bench/extra/*.c))
BENCH_LINK = $(SAY) $(CC) $(CFLAGS) $(LDFLAGS) $^ $(PACKAGE_LIBS) -o $@
BENCH_SHARED := $(BUILD)/obj/tests/bench/measure.o $(SERVER_OBJECTS) $(DISPATCH_OBJECTS) $(LIBRARY_OBJECTS)

$(BUILD)/bench: $(BUILD)/obj/tests/bench/dispatch.o $(BENCH_SHARED)
	$(BENCH_LINK)

$(BUILD)/bench-extra/%: $(BUILD)/obj/tests/bench/extra/%.o $(BENCH_SHARED)
	@mkdir -p $(@D)
	$(BENCH_LINK)
