<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/games/surakarta/learn">
    <file preprocess="xml-stripblanks">exercise-view.ui</file>
    <file preprocess="xml-stripblanks">learn-view.ui</file>
    <file preprocess="xml-stripblanks">lessons-page.ui</file>
    <file preprocess="xml-stripblanks">rules-page.ui</file>
    <file>learn.css</file>
  </gresource>
</gresources>
