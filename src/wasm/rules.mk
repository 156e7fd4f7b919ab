# `make wasm` builds the npm package build/worldseed-VERSION.tgz, from the folder build/wasm/package.

WASM_CC ?= clang
# The module has one thread, and Clang 14 crashes on jansson's use of a thread-local errno.
WASM_BUILD := BUNDLED=1 BUILD=build/wasm 'CC=$(WASM_CC) --target=wasm32-wasi' PIC=-fvisibility=hidden CPPFLAGS=-Isrc/wasm/one_thread \
	'CFLAGS=-O2 -msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext' \
	'BUNDLED_CFLAGS=-mno-simd128 -D_Thread_local='
WASM_PACKAGE := build/wasm/package
WASM_EXPORTS := malloc free $(addprefix ws_engine_,open set_memo_limit add_pack add_map get post) \
	$(addprefix ws_response_,status type body size revision free) $(addprefix ws_wasm_,get_pixels post_pixels call)
# With the stack first, an overflow traps. Below 2 GB, JavaScript sees no pointer as negative.
WASM_LINK := -mexec-model=reactor $(WASM_EXPORTS:%=-Wl,--export=%) -Wl,--strip-all \
	-Wl,--stack-first,-z,stack-size=1048576,--max-memory=1073741824

.PHONY: wasm
wasm:
	@$(INSTALL_PACKAGES) build cross wasm
	@$(MAKE) $(SOURCES)/fetched
	@$(MAKE) $(WASM_BUILD) build/worldseed-$(VERSION).tgz

# The lists of objects are set after this file is read.
.SECONDEXPANSION:
$(WASM_PACKAGE)/worldseed.wasm: $(BUILD)/obj/src/wasm/host.o $$(filter-out $(BUILD)/obj/src/host/unwind.o,$$(SHARED_OBJECTS))
	@mkdir -p $(@D)
	$(SAY) $(CC) $(CFLAGS) $(WASM_LINK) $^ -o $@

build/worldseed-$(VERSION).tgz: $(WASM_PACKAGE)/worldseed.wasm $(wildcard src/wasm/*.js src/wasm/*.json) \
		docs/offline.md $(BUILD)/licenses $$(NODE_MODULES)
	@rm -f $(WASM_PACKAGE)/*.js $(WASM_PACKAGE)/*.ts
	@cp -r src/wasm/*.js LICENSE $(BUILD)/licenses $(WASM_PACKAGE)
	@gzip -9n < $< | base64 -w0 | sed "s/.*/export default '&';/" > $(WASM_PACKAGE)/embedded.js
	@cp docs/offline.md $(WASM_PACKAGE)/README.md
	@sed 's/@VERSION@/$(VERSION)/' src/wasm/package.in.json > $(WASM_PACKAGE)/package.json
	@$(NODE_BIN)/tsc -p src/wasm --noEmit false --emitDeclarationOnly --outDir $(WASM_PACKAGE)
	$(SAY) npm pack --silent --pack-destination build ./$(WASM_PACKAGE) > /dev/null

# Clang vectorises these integer loops well, and the tests compare JPEGs with the server's.
$(addprefix build/wasm/bundled/libjpeg-turbo/,jcdctmgr.o jfdctint.o): override BUNDLED_CFLAGS += -msimd128
