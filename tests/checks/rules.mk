# The checks that CI adds to `make test`.

SOURCE_FILES = $(shell find include src tests docs config docker .ci -type f -not -path '*/node_modules/*')
C_FILES = $(filter %.c %.h,$(SOURCE_FILES))
NODE_BIN := tests/node_modules/.bin
# For builds that run only on this machine. It saves a sixth of their time.
THIS_MACHINE := NO_AVX512=$(if $(shell grep -sl avx512bw /proc/cpuinfo),,1)

.PHONY: format lint tidy
format:
	@clang-format -i $(C_FILES)

lint: $(BUILD)/libworldseed.a $(NODE_MODULES) $(WEB_MODULES) $(BUILD)/libworldseed.so
	@clang-format --dry-run --Werror $(C_FILES)
	@shellcheck $(filter %.sh,$(SOURCE_FILES)) .ci/run
	sh tests/checks/includes.sh
	sh tests/checks/headers.sh
	sh tests/checks/names.sh -I$(TABLES) -D_GNU_SOURCE $(PACKAGE_CFLAGS)
	bash tests/checks/exports.sh $(BUILD)/libworldseed.so
	sh tests/checks/symbols.sh $(LIBRARY_OBJECTS)
	sh tests/checks/frozen.sh
	$(NODE_BIN)/eslint --config tests/eslint.config.js src tests docs
	for config in $(filter %/tsconfig.json,$(filter src/%,$(SOURCE_FILES))); do \
		$(NODE_BIN)/tsc -p $$config || exit 1; done
	REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true \
		$(NODE_BIN)/redocly lint --config tests/redocly.yaml openapi/openapi.json

# T=word limits clang-tidy to the files whose path holds the word.
TIDY_SOURCES := $(shell find src tests $(wildcard docs) -name '*.c' -path '*$(T)*' -not -path '*/node_modules/*')
# How far the analyser follows each function. Its own default, 225000, takes a third longer.
TIDY_STEPS ?= 75000
tidy: $(TIDY_SOURCES:%=$(BUILD)/tidy/%.ok)

$(BUILD)/tidy/%.ok: % .clang-tidy | $(TABLES)/system/xxhash.h $(LIBRARY_TABLES)
	@mkdir -p $(@D)
	@clang-tidy --quiet $< -- -std=c11 -Iinclude -Isrc -Itests -I$(TABLES) -D_GNU_SOURCE -DWS_ASSERTS \
		$(PACKAGE_CFLAGS) -Xclang -analyzer-config -Xclang max-nodes=$(TIDY_STEPS) > $@.log 2>&1 || { cat $@.log; exit 1; }
	@touch $@

# Milliseconds of estimated work that a sweep spends on each route: in slow builds, and in the rest.
SWEEP_MS ?= 100
LONG_SWEEP_MS ?= 400
S390X_SWEEP_MS ?= 10
SLOW_VARIANTS := arm64 gcc-O0 avx512
QUICK_VARIANTS := gcc-O3-native clang-O3 sse2 avx2
VARIANTS ?= s390x $(SLOW_VARIANTS) wasm $(QUICK_VARIANTS)

$(BUILD)/sweep-%.txt: $(BUILD)/digest
	$< sweep $* > $@
	@! grep ' 5[0-9][0-9] /' $@

# The ordinary build, held to its narrower kernels.
LANES_sse2 := 4
LANES_avx2 := 8
build/portable/sse2/digest build/portable/avx2/digest: build/portable/%/digest: src/core/kernel.c \
		$(call objects,$(call sources,tests/portable)) $(DISPATCH_OBJECTS) \
		$(filter-out %/core/kernel.o,$(LIBRARY_OBJECTS))
	@mkdir -p $(@D)
	$(SAY) $(CC) -Isrc -DWS_LANE_LIMIT=$(LANES_$*) $^ -lm -o $@

# The ordinary build, made to choose 16-lane kernels whose instructions are modelled in C.
MODELLED := $(patsubst $(BUILD)/%,build/portable/avx512/%,$(filter %.avx512.o,$(LIBRARY_OBJECTS)))
$(MODELLED): build/portable/avx512/obj/%.avx512.o: $(BUILD)/obj/%.avx512.o tests/portable/avx512_model.h
	@mkdir -p $(@D)
	$(SAY) clang -Iinclude -Isrc -I$(TABLES) -O1 -mavx2 -fPIC -Wno-psabi $(filter-out -fexcess-precision=%,$(EXACT)) \
		-DWS_KERNEL_AVX512 -include tests/portable/avx512_model.h -c $*.c -o $@

build/portable/avx512/digest: src/core/kernel.c $(MODELLED) $(call objects,$(call sources,tests/portable)) \
		$(DISPATCH_OBJECTS) $(filter-out %/core/kernel.o %.avx512.o,$(LIBRARY_OBJECTS))
	$(SAY) $(CC) -Isrc '-D__builtin_cpu_supports(set)=1' $^ -lm -o $@

.PHONY: test-portable
test-portable: $(VARIANTS:%=portable-%)
$(QUICK_VARIANTS:%=portable-%): portable-%: $(BUILD)/sweep-$(LONG_SWEEP_MS).txt
	@MAKE='$(MAKE)' sh tests/portable/compare.sh $* $(LONG_SWEEP_MS) $< $(THIS_MACHINE)
# These are the very objects that the npm package ships.
portable-wasm: $(BUILD)/sweep-$(LONG_SWEEP_MS).txt
	@$(MAKE) -s $(SOURCES)/fetched
	@MAKE='$(MAKE)' sh tests/portable/compare.sh wasm $(LONG_SWEEP_MS) $< $(WASM_BUILD)
# QEMU runs s390x some 200 times slower than native code.
portable-s390x: $(BUILD)/sweep-$(S390X_SWEEP_MS).txt
	@MAKE='$(MAKE)' sh tests/portable/compare.sh s390x $(S390X_SWEEP_MS) $<
$(SLOW_VARIANTS:%=portable-%): portable-%: $(BUILD)/sweep-$(SWEEP_MS).txt
	@MAKE='$(MAKE)' sh tests/portable/compare.sh $* $(SWEEP_MS) $< $(THIS_MACHINE)

SANITIZED := build/asan
SANITIZE := $(THIS_MACHINE) CC=clang BUILD=$(SANITIZED) SAY=@ 'CPPFLAGS=-DWS_SANITIZE_ADDRESS -DWS_ASSERTS' \
	'CFLAGS=-O1 -g1 -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all'
THREADED := $(THIS_MACHINE) CC=clang BUILD=build/tsan SAY=@ 'CFLAGS=-O1 -g1 -fsanitize=thread'

.PHONY: test-asan test-tsan
test-asan: $(NODE_MODULES)
	@$(MAKE) $(SANITIZE) test-unit $(SANITIZED)/sweep-$(SWEEP_MS).txt allocation.run
	@$(MAKE) $(SANITIZE) test-e2e E2E='http limits operation cli packs'

test-tsan: $(NODE_MODULES)
	@$(MAKE) $(THREADED) $(addprefix build/tsan/tests/,host/test_memo.run host/test_engine.run http/test_pool.run)
	@TSAN_OPTIONS=halt_on_error=1 \
		$(MAKE) $(THREADED) test-e2e E2E='http operation'

allocation.run: $(BUILD)/allocation
	@$<

# FUZZ_S=600 is the long run.
FUZZ_S ?= 10
FUZZERS := $(patsubst tests/fuzz/%.c,%,$(wildcard tests/fuzz/*.c))
FUZZING := $(THIS_MACHINE) CC=clang BUILD=build/fuzz SAY=@ 'CPPFLAGS=-DWS_SANITIZE_ADDRESS -DWS_ASSERTS' \
	'CFLAGS=-O1 -g1 -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all'

.PHONY: test-fuzz
test-fuzz: $(BUILD)/worldseed
	@node tests/fuzz/corpus.mjs $< build/fuzz/corpus
	@$(MAKE) $(FUZZING) $(FUZZERS:%=fuzz-%)

$(BUILD)/fuzz-%: $(BUILD)/obj/tests/fuzz/%.o $(BUILD)/libtested.a
	$(SAY) $(CC) $(CFLAGS) -fsanitize=fuzzer $^ $(PACKAGE_LIBS) -lcmocka -o $@

fuzz-%: $(BUILD)/fuzz-%
	@$< -seed=1 -max_total_time=$(FUZZ_S) -max_len=8192 -artifact_prefix=$<- $(BUILD)/corpus/$* > $<.log 2>&1 \
		&& echo "fuzz $*: $$(tail -1 $<.log)" || { tail -60 $<.log; exit 1; }

# WORLDS worlds of each kind, with EACH fresh URLs for every route whose path matches the pattern T.
# ALWAYS=stars gives every world that parameter.
WORLDS ?= 100
EACH ?= 10
.PHONY: test-sweep
test-sweep: $(BUILD)/worldseed
	@WORLDSEED=$< node tests/stress/sweep.mjs '$(T)' $(WORLDS) $(EACH)

.PHONY: test-image test-soak
test-image:
	@sh tests/checks/image.sh

test-soak: $(BUILD)/worldseed $(BUILD)/tests/host/test_engine
	@ENGINE_CALLS=1000000 $(BUILD)/tests/host/test_engine
	@WORLDSEED=$< node tests/stress/soak.mjs

# Bundlers and other large npm packages, which only test-tools uses.
TOOL_MODULES := tests/e2e/tools/node_modules/.package-lock.json
test-tools: $(TOOL_MODULES)
$(TOOL_MODULES): tests/e2e/tools/package.json tests/e2e/tools/package-lock.json
	cd tests/e2e/tools && npm ci --ignore-scripts --no-audit --no-fund
