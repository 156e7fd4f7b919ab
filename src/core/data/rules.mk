LIBRARY_TABLES += $(patsubst src/core/data/%.font,$(TABLES)/font_%.c,$(wildcard src/core/data/*.font))

$(TABLES)/font_%.c: src/core/data/%.font src/core/data/font.awk
	@mkdir -p $(@D)
	$(SAY) awk -F: -v name=$* -f src/core/data/font.awk $< > $@
