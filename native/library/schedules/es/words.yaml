# A model wrote this Spanish.

tables:
  words_for_am: [mañana, madrugada]
  words_for_pm: [tarde, noche]
  words_for_hours: {1: una, 12: mediodía, 24: medianoche}

texts:
  wait_stopped: "{Sujeto player}{player:deja|dejan|Dejas} de esperar."
  wait_already: Ya {~es} esa hora.
  wait_how: Indica un plazo de un día como mucho, como en ESPERAR HASTA LAS 9:30 o ESPERAR 20 MINUTOS.

grammar:
  "esperar/espera/z hasta <number>": wait_until
  "esperar/espera/z hasta <number> <text>": wait_until
  "esperar/espera/z hasta <text>": wait_until
  "esperar/espera/z <number> minuto/minutos": wait_minutes
  "esperar/espera/z <number> hora/horas": wait_hours
  "esperar/espera/z hora": wait_hours
  "esperar/espera a/al <text>": wait_for
