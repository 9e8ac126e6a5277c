#include "api/json/rulebook.h"

#include "api/json/game.h"
#include "core/rulebook/rulebook.h"
#include "core/rules/notation/enum-strings.h"

static void
put_diagram (json_object *json, const SkDiagram *diagram)
{
  sk_json_put (json, "position", sk_json_position (&diagram->position));
  sk_json_put (json, "rules", sk_json_rules (&diagram->rules));
  sk_json_put (json, "move",
               sk_diagram_has_move (diagram) ? sk_json_move (&diagram->position, diagram->move)
                                             : NULL);
  sk_json_put_text (json, "refusal", sk_refusal_code (diagram->refusal));
  sk_json_put (json, "route", sk_json_route (&diagram->route));
  sk_json_put (json, "blocker",
               diagram->route.length > 0 ? sk_json_point (diagram->route.blocker) : NULL);
  sk_json_put (json, "piece", sk_json_point (diagram->piece));
  sk_json_put (json, "targets", sk_json_points (diagram->targets));
  sk_json_put_text (json, "description", diagram->description);
}

static void
put_section (json_object *json, const SkSection *section)
{
  json_object *blocks;

  sk_json_put_text (json, "id", section->id);
  sk_json_put_text (json, "title", section->title);
  blocks = sk_json_put_array (json, "blocks");
  for (guint i = 0; i < section->blocks->len; i++) {
    const SkBlock *block = section->blocks->pdata[i];
    json_object *entry = sk_json_append_object (blocks);

    sk_json_put_text (entry, "kind", sk_block_kind_codes[block->kind]);
    sk_json_put_text (entry, "text", block->text);
    if (block->diagram != NULL)
      put_diagram (sk_json_put_object (entry, "diagram"), block->diagram);
  }
}

json_object *
sk_json_rulebook (SkLanguage language)
{
  const SkRulebook *rulebook = sk_rulebook_get (language);
  json_object *json = json_object_new_object ();
  json_object *sections;

  sk_json_put_text (json, "lang", sk_languages[language].code);
  sections = sk_json_put_array (json, "sections");
  for (guint i = 0; i < rulebook->sections->len; i++)
    put_section (sk_json_append_object (sections), rulebook->sections->pdata[i]);
  return json;
}
