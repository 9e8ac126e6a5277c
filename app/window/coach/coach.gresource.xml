<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/games/surakarta/coach">
    <file preprocess="xml-stripblanks">analysis-panel.ui</file>
    <file preprocess="xml-stripblanks">puzzles-page.ui</file>
    <file preprocess="xml-stripblanks">review-panel.ui</file>
    <file preprocess="xml-stripblanks">setup-panel.ui</file>
    <file preprocess="xml-stripblanks">study-view.ui</file>
    <file>coach.css</file>
  </gresource>
</gresources>
