name: Sleepwalkers
count: 12
mob: true
rating: novice
wounds: 12
text: Honest citizens in nightclothes. Their wounds measure how soundly they sleep; at none, they wake.
