# The JSON files here are compiled into C by the reader that loads packs, built for this machine.
PLAIN_FILES := $(sort $(wildcard src/content/plain/*.json))
CONTENT_FILES := $(filter-out $(PLAIN_FILES),$(sort $(wildcard src/content/*.json src/content/*/*.json)))
CONTENT_TOOL_OBJECTS := $(patsubst %.c,$(TABLES)/obj/%.o, \
	$(wildcard src/host/content/*.c src/host/content/tools/*.c) src/host/file.c src/host/json_text.c \
	src/gen/system/society_names.c src/gen/pins/schema.c \
	src/gen/story/schemas.c src/gen/galaxy/word.c src/core/grammar/name_filter.c src/gen/interior/params.c \
	src/api/problem.c $(addprefix src/encode/,json.c link.c record.c) \
	$(addprefix src/core/,arena.c buffer.c decimal.c goods.c params.c tags.c))

LIBRARY_TABLES += $(TABLES)/content_tables.c $(TABLES)/content_plain.c
ENGINE_TABLES += $(TABLES)/content_sources.c

$(TABLES)/obj/%.o: %.c
	@mkdir -p $(@D)
	$(SAY) $(HOST_CC) -std=c11 -D_GNU_SOURCE -Iinclude -Isrc $$(pkg-config --cflags jansson) \
		-MMD -MP -c $< -o $@

$(TABLES)/embed_content: $(CONTENT_TOOL_OBJECTS)
	$(SAY) $(HOST_CC) $^ $$(pkg-config --libs jansson) -lm -o $@

# The folders are listed so that removing a file is noticed.
$(TABLES)/content_tables.c $(TABLES)/content_plain.c $(TABLES)/content_sources.c: $(TABLES)/content_%.c: \
		$(TABLES)/embed_content $(CONTENT_FILES) $(PLAIN_FILES) $(sort $(dir $(CONTENT_FILES) $(PLAIN_FILES)))
	$(SAY) $< $* $(CONTENT_FILES) --plain $(PLAIN_FILES) > $@

-include $(CONTENT_TOOL_OBJECTS:.o=.d)
