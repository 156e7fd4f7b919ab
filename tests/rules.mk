# Each tests/**/test_*.c is a cmocka program. T=word runs those whose path holds the word.

UNIT_SOURCES := $(sort $(shell find tests -name 'test_*.c' -path '*$(T)*' -not -path '*/node_modules/*'))
UNIT_PROGRAMS := $(UNIT_SOURCES:%.c=$(BUILD)/%)
SUPPORT_OBJECTS := $(call objects,$(call sources,tests/support) tests/portable/variation.c)

$(BUILD)/obj/tests/%.o: SYSTEM_CFLAGS = -Itests -D_GNU_SOURCE $(PACKAGE_CFLAGS)
$(BUILD)/obj/tests/portable/%.o: SYSTEM_CFLAGS = -Itests

$(BUILD)/libtested.a: $(SUPPORT_OBJECTS) $(SERVER_OBJECTS) $(DISPATCH_OBJECTS) $(LIBRARY_OBJECTS)
	@rm -f $@
	@$(AR) qcsT $@ $^

$(BUILD)/tests/%: $(BUILD)/obj/tests/%.o $(BUILD)/libtested.a
	@mkdir -p $(@D)
	$(SAY) $(CC) $(CFLAGS) $(LDFLAGS) $^ $(PACKAGE_LIBS) -lcmocka -o $@

$(BUILD)/digest: $(call objects,$(call sources,tests/portable)) $(DISPATCH_OBJECTS) $(LIBRARY_OBJECTS)
	$(SAY) $(CC) $(CFLAGS) $(LDFLAGS) $^ -lm -o $@

.PHONY: test-unit test-golden golden
test-unit: $(UNIT_PROGRAMS:%=%.run)

$(BUILD)/tests/%.run: $(BUILD)/tests/%
	@$< > $<.log 2>&1 && grep -E '^\[  (PASSED|SKIPPED) +] [0-9]' $<.log | sed 's|, listed below:|.|' | sed 's|$$| ($*)|' || { cat $<.log; exit 1; }

# G=generator limits these two to one generator.
test-golden: $(BUILD)/digest
	@for name in $(or $(G),$$($< list)); do \
		$< golden $$name | diff -u tests/golden/$$name.txt - || exit 1; done
	@echo 'Golden files match.'

golden: $(BUILD)/digest
	@for name in $(or $(G),$$($< list)); do $< golden $$name > tests/golden/$$name.txt || exit 1; done

NODE_MODULES := tests/node_modules/.package-lock.json
$(NODE_MODULES): tests/package.json tests/package-lock.json
	cd tests && npm ci --ignore-scripts --no-audit --no-fund

NODE_TEST = WORLDSEED=$(BUILD)/worldseed node --test --test-concurrency=2 --test-reporter=spec
.PHONY: test-e2e test-tools
test-e2e: $(BUILD)/worldseed $(NODE_MODULES)
	@$(NODE_TEST) $(if $(E2E),$(E2E:%=tests/e2e/%.test.mjs),$(wildcard tests/e2e/*$(T)*.test.mjs))

# These need large Debian packages, so `make test` leaves them to CI.
test-tools: $(BUILD)/worldseed $(NODE_MODULES)
	@$(NODE_TEST) $(wildcard tests/e2e/tools/*$(T)*.test.mjs)

$(BUILD)/allocation: LDFLAGS += -Wl,--wrap=malloc,--wrap=realloc
$(BUILD)/allocation $(BUILD)/costs: $(BUILD)/%: $(BUILD)/obj/tests/stress/%.o $(BUILD)/libtested.a
	$(SAY) $(CC) $(CFLAGS) $(LDFLAGS) $^ $(PACKAGE_LIBS) -o $@

.PHONY: test-costs
COSTS_MS ?= 1500
test-costs: $(BUILD)/costs
	@$< $(COSTS_MS) $(T)

.PHONY: test
test:
	@$(INSTALL_PACKAGES) build test
	@$(MAKE) all test-unit test-golden test-lock test-e2e

include tests/lock/rules.mk tests/bench/rules.mk tests/checks/rules.mk tests/cross/rules.mk
