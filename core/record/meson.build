record_deps = [notation_dep]

record_dep = declare_dependency(
  link_with: static_library(
    'record',
    'chinese-championship-heading.c',
    'chinese-championship-writer.c',
    'chinese-championship.c',
    'comment-commands.c',
    'comment-escaping.c',
    'date.c',
    'lexer.c',
    'load-file.c',
    'movetext.c',
    'notes.c',
    'parser.c',
    'reader.c',
    'record.c',
    'stated-result.c',
    'tags.c',
    'text-decoder.c',
    'tree.c',
    'writer.c',
    dependencies: record_deps,
  ),
  dependencies: record_deps,
)
