<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/games/surakarta/Surakarta">
    <file>puzzles.tsv</file>
  </gresource>
</gresources>
