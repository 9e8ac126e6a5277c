# Each language's catalogue as the rows of a C table, for core/base/language.c.
linguas = import('fs').read('LINGUAS').split()
catalogues = []
foreach language : linguas
  catalogues += custom_target(
    input: language + '.po',
    output: language + '.inc',
    command: [find_program('compile'), '@INPUT@'],
    capture: true,
  )
endforeach
