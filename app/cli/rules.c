/* The rules command, which prints the rulebook as wrapped text. */
#include <stdio.h>

#include "app/cli/command-line.h"
#include "core/rulebook/diagram-text.h"

#define WIDTH 78

/* Prints @text after @lead, and indents the later lines by the width of @lead. */
static void
print_wrapped (const char *lead, const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  int indent = (int) g_utf8_strlen (lead, -1);
  int column = indent;

  fputs (lead, stdout);
  for (char **word = words; *word; word++) {
    int length = (int) g_utf8_strlen (*word, -1);

    if (word > words && column + 1 + length > WIDTH)
      column = printf ("\n%*s", indent, "") - 1;
    else if (word > words)
      column += printf (" ");
    fputs (*word, stdout);
    column += length;
  }
  putchar ('\n');
}

static void
print_heading (const char *text, char rule)
{
  g_autofree char *line = g_strnfill (g_utf8_strlen (text, -1), rule);

  printf ("%s\n%s\n", text, line);
}

static void
print_block (const SkBlock *block)
{
  g_autoptr (GString) board = g_string_new (NULL);

  switch (block->kind) {
  case SK_BLOCK_PARAGRAPH:
    print_wrapped ("", block->text);
    break;
  case SK_BLOCK_HEADING:
    print_heading (block->text, '-');
    break;
  case SK_BLOCK_ITEM:
    print_wrapped ("  • ", block->text);
    break;
  case SK_BLOCK_DIAGRAM:
    sk_diagram_draw (block->diagram, sk_language_current (), "    ", board);
    puts (board->str);
    print_wrapped ("    ", block->text);
    break;
  }
}

static void
print_section (const SkSection *section)
{
  SkBlockKind previous = SK_BLOCK_PARAGRAPH;

  print_heading (section->title, '=');
  for (guint i = 0; i < section->blocks->len; i++) {
    const SkBlock *block = section->blocks->pdata[i];

    if (block->kind != SK_BLOCK_ITEM || previous != SK_BLOCK_ITEM)
      putchar ('\n');
    print_block (block);
    previous = block->kind;
  }
}

static SkExit
run (SkCommandLine *cmdline)
{
  const SkRulebook *book = sk_rulebook_get (sk_language_current ());
  g_autofree char *legend = sk_diagram_legend (sk_language_current ());

  sk_command_line_parse (cmdline, NULL);
  print_section (book->sections->pdata[0]);
  putchar ('\n');
  print_wrapped ("", legend);
  for (guint i = 1; i < book->sections->len; i++) {
    fputs ("\n\n", stdout);
    print_section (book->sections->pdata[i]);
  }
  return SK_EXIT_OK;
}

const SkCommand sk_command_rules = {
  .name = "rules",
  .summary = N_ ("Print the rulebook"),
  .run = run,
};
