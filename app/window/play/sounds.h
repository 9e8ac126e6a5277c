/* Sound effects. */
#pragma once

/* Plays "step", "capture" or "end". With no audio device it does nothing. */
void sk_sound_play (const char *name);
