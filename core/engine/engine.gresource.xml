<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/games/surakarta/Surakarta">
    <file compressed="true">weights/6-any.bin</file>
    <file compressed="true">weights/6-forward.bin</file>
    <file compressed="true">weights/8-any.bin</file>
    <file compressed="true">weights/8-forward.bin</file>
  </gresource>
</gresources>
