LIBRARY_TABLES += $(patsubst src/render/data/%.strokes,$(TABLES)/strokes_%.c,$(wildcard src/render/data/*.strokes))

$(TABLES)/strokes_%.c: src/render/data/%.strokes src/render/data/rules.mk
	@mkdir -p $(@D)
	$(SAY) { echo '#include "render/lettering.h"'; echo 'const ws_typeface ws_typeface_$* = {{'; \
		sed -n -e 's/[\\"?]/\\&/g' -e 's/^:\(.*\)/"\1",/p' $<; echo '}};'; } > $@
