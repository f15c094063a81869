name: Miss Prompt
rating: elite
wounds: 9
text: Mister Tomorrow’s stage manager. She carries a stopwatch, and has never let a crime overrun.
secret: She has not been paid since June.
