SERVER_TABLES += $(TABLES)/web_files.c
LEAFLET ?= /usr/share/javascript/leaflet
LEAFLET_FILES := $(LEAFLET)/leaflet.min.js $(LEAFLET)/leaflet.css
WEB_FILES := $(sort $(shell find src/web -name '*.html' -o -name '*.css' -o -name '*.js' -o -name '*.svg'))

$(TABLES)/web_files.c: src/web/embed.sh $(WEB_FILES) $(LEAFLET_FILES) $(shell find src/web -type d)
	@mkdir -p $(@D)
	$(SAY) sh $< $(foreach file,$(WEB_FILES),$(file:src/%=/%)=$(file)) \
		/web/leaflet/leaflet.js=$(LEAFLET)/leaflet.min.js \
		/web/leaflet/leaflet.css=$(LEAFLET)/leaflet.css > $@

$(LEAFLET_FILES):
	$(error The explorer needs $@. Install libjs-leaflet, or set LEAFLET to the folder that holds it)
