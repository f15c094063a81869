name: Miss Prompt
rating: elite
wounds: 8
text: Has never let a crime overrun.
