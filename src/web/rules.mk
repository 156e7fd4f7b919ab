SERVER_TABLES += $(TABLES)/web_files.c
# The explorer's libraries are installed and bundled here, so that src holds only our own files.
WEB_BUILD := build/web
WEB_MODULES := $(WEB_BUILD)/node_modules/.package-lock.json
WEB_LIBRARIES := $(wildcard src/web/lib/*.js)
WEB_FILES := $(filter-out $(WEB_LIBRARIES),$(sort \
	$(shell find src/web -name '*.html' -o -name '*.css' -o -name '*.js' -o -name '*.svg')))
WEB_BUNDLES := $(WEB_LIBRARIES:src/web/%=$(WEB_BUILD)/%) $(WEB_BUILD)/lib/leaflet.css \
	$(WEB_BUILD)/lib/licences.txt

# The only step of a build that uses the network.
.PHONY: web-modules
web-modules: $(WEB_MODULES)

$(WEB_MODULES): src/web/package.json src/web/package-lock.json src/web/.npmrc
	@command -v npm >/dev/null || { echo 'The explorer needs npm. Install it.' >&2; exit 1; }
	@mkdir -p $(WEB_BUILD)/lib && cp $^ $(WEB_BUILD)
	$(SAY) cd $(WEB_BUILD) && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error >/dev/null

$(WEB_BUILD)/lib/%.js: src/web/lib/%.js $(WEB_MODULES)
	$(SAY) cd $(WEB_BUILD) && node_modules/.bin/esbuild --bundle --format=esm --minify \
		--log-level=warning < $(CURDIR)/$< > $(CURDIR)/$@

$(WEB_BUILD)/lib/leaflet.css: $(WEB_MODULES)
	@cp $(WEB_BUILD)/node_modules/leaflet/dist/leaflet.css $@

$(WEB_BUILD)/lib/licences.txt: $(WEB_MODULES)
	@cd $(WEB_BUILD)/node_modules && \
		tail -n +1 3d-tiles-renderer/LICENSE fflate/LICENSE leaflet/LICENSE three/LICENSE > $(CURDIR)/$@

$(TABLES)/web_files.c: src/web/embed.sh $(WEB_FILES) $(WEB_BUNDLES) $(shell find src/web -type d)
	@mkdir -p $(@D)
	$(SAY) sh $< $(foreach file,$(WEB_FILES),$(file:src/%=/%)=$(file)) \
		$(foreach file,$(WEB_BUNDLES),$(file:$(WEB_BUILD)/%=/web/%)=$(file)) > $@
