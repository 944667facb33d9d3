# A model wrote this Spanish.

texts:
  things_afar(room, things): Más allá, en {the room}, {player:ve|ven|ves} {list things}.
  view_empty(room): En {the room} no se {~ve} nada de particular.
  view_dark(room): En {the room} {~está} demasiado oscuro para ver nada.
  leaving_afar(who, room, way): Más allá, en {the room}, {the who} {who:se va|se van} ({way}).
  arriving_afar(who): Más allá, {who:llega|llegan} {the who} {al room_of(who)}.
