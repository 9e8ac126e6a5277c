record_deps = [notation_dep]

record_dep = declare_dependency(
  link_with: static_library(
    'record',
    'championship-heading.c',
    'championship-writer.c',
    'championship.c',
    'comment-commands.c',
    'comment.c',
    'date.c',
    'lexer.c',
    'load.c',
    'movetext.c',
    'notes.c',
    'parser.c',
    'reader.c',
    'record.c',
    'source.c',
    'stated-result.c',
    'tags.c',
    'tree.c',
    'writer.c',
    dependencies: record_deps,
  ),
  dependencies: record_deps,
)
