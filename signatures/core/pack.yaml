description: Languages, build tools, log formats and issue forms that any project may meet.
always: true
