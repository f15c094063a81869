name: Miss Prompt
rating: elite
wounds: 8
skills: Stagecraft +5, Counterweight +4 (2 damage)
tactics: She drops things on people, on cue, and leaves by the nearest stair when she is losing.
role: stage manager to Mister Tomorrow
voice: clipped, and gives the time to the second.
wants: the evening to run to schedule.
knows: every cue, up to midnight on Thursday.
secret: Her script stops one page short of the end.
text: Has never let a crime overrun.
