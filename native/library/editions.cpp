#include "twinlamp/native/library/editions.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <unordered_set>

namespace twinlamp::native {
namespace {

// In the order of `NameSort`. Each name has a space on either side.
constexpr std::string_view names_of_first_edition[] = {
    (" blows bound_for deaths down east everywhere healing_turns in knows_it_is_dark last_room "
     "max_score moves north northeast northwest notify out player pronoun_her pronoun_him "
     "pronoun_it pronoun_them ranks score south southeast southwest talking_to time under_orders "
     "up verbosity west words_of_assent "),

    (" a achieve achieved agreed agreement al all_covers already_there ask_for_refused ask_missing "
     "ask_quit ask_restart ask_transcript ask_which attack_cannot attempt award banner barrier "
     "begin blow_disarm blow_kill blow_knockout blow_lost blow_miss blow_stagger blow_wound bold "
     "break_cannot brief_done burn_done can_see cancel capture carried carry_on chance "
     "check_boarding check_exit check_flame check_key check_leaving check_listener check_putting "
     "children choices_of climb_cannot close_already close_cannot close_done close_game come_into "
     "comes_round cut_cannot darkness_description darkness_heading del descendants "
     "describe_contents describe_room describe_things diagnose_well diagnose_wounded die "
     "dig_cannot discover discovered discuss drink_cannot drink_done drop_cannot drop_done "
     "eat_cannot eat_done enclosure end end_turn enter_cannot enter_held every examine_nothing "
     "exit_cannot exit_from exit_unsafe exits_are exits_none extinguish_cannot extinguish_done "
     "fill_already fill_cannot fill_done fill_nothing find finish first_opening first_taking "
     "fix_dice flame_for follow_cannot found_nothing game_died game_over game_won get_in get_out "
     "gift_for give_done give_refused gone_dark got_in got_off got_on got_out guess guessed halt "
     "hand_over has_light has_room_for heading help_text hint_none in_sight in_slot inside "
     "intercept interrupt inventory_empty inventory_heading is_awake is_closed is_concealed "
     "is_empty is_listed is_lit is_passable join jump_done keeper keys kiss_cannot knock_done "
     "known_way light_already light_cannot light_done liquid_in list list_and list_comma list_or "
     "list_possessions listed_in listen_nothing load_of lock_already lock_done lock_open "
     "look_around lose make max may_wander mentions menu_line min miss_absent miss_again "
     "miss_empty miss_gone miss_muddled miss_no_verb miss_nothing miss_only_one miss_oops "
     "miss_pronoun miss_too_long miss_unknown move move_first move_followers move_wanderers "
     "must_get_out must_reach named needs_vehicle newline no_answer no_exit no_flame no_lock "
     "no_question no_room no_route not_awake not_container not_flame not_held not_oneself not_open "
     "not_surface not_weapon note_achievement note_death note_lit note_progress note_worn "
     "nothing_happens notice_light obey objeto one_of_several open_already open_cannot open_done "
     "open_first open_locked open_revealing order_refused own_line paragraph pass_through "
     "pour_cannot pour_done pour_into_done prepare prompt prompt_sign pronoun_of push_nowhere "
     "put_in_done put_in_itself put_on_done put_under_cannot quest_begun quest_done "
     "quest_line_done quest_line_open quests_none quietly quit raise random range rank_is "
     "reachable read_nothing remember remove restart restore restore_done restore_failed restored "
     "result_of_blow resume reveal ride_of room_of route rub_done run run_fights run_timers save "
     "save_done save_failed saved say_ambient say_done score_fell score_is score_out_of score_rose "
     "see_off seen_arriving seen_following seen_leaving set_cannot set_done set_right shared_with "
     "show_done show_menu shows_contents signal sing_done slay sleep_cannot smell_nothing sort_of "
     "spring start starts_with state_closed state_off state_on state_open status_room strike suits "
     "sujeto superbrief_done swim_cannot switch_cannot switch_off_already switch_off_done "
     "switch_on_already switch_on_done take_already take_character take_done take_first take_fixed "
     "take_kept take_liquid take_menu_choice take_not_there take_off_cannot take_off_done "
     "take_too_much talk_oneself talk_thing taste_nothing teleport tell_boarding tell_leaving "
     "tell_score the the_list their them they things_held things_here things_in things_on "
     "throw_at_done throw_done tie_already tie_cannot tie_done tied_fast too_dark too_far "
     "touch_nothing try unlock_already unlock_done untie_cannot untie_done verbose_done visible "
     "wait_done wake_cannot wake_done wander wave_done wave_thing_done way_through weapon_of "
     "wear_already wear_cannot wear_done weigh_order while_in while_on win wrong_key "
     "wrong_terrain "),

    (" answer ask ask_for attack board break brief burn climb close cut diagnose dig drink drop "
     "eat "
     "enter examine exit exits extinguish fill follow give go go_to help hint inventory jump kiss "
     "knock leave light listen lock look look_behind look_under lower move no open order pour pull "
     "push push_to put_in put_on put_under quests quit raise read restart restore rub save say "
     "score search set_to show sing sleep smell superbrief swim switch_off switch_on take "
     "take_from take_off talk taste tell throw tie touch turn unlock untie verbose wait wake wave "
     "wear yes "),

    (" arrive death defeat enter knockout leave line recover start turn "),

    (" achievement after ambient ambient_chance article asleep begins begun behind burning "
     "capacity "
     "character conceals container dark defiance description direction distant do done door "
     "drinkable earned edible ending enterable epilogues every exits feel female feminine finished "
     "fixed flammable follower gifts greeting hidden hostile initial key lamp leads lightable "
     "liquid lit lockable locked male max_items menu moved name obedient obeys on open openable "
     "opposite plural points power presence proper pushable quest refusal region remaining room "
     "rope running scenery secret self_lighting settable setting shares shrug smell sound "
     "source_of staggered strength surface switchable taste terrain terrains text thing tied_to "
     "timer topics transparent turns_healing turns_out unconscious uncountable under vehicle "
     "visited wander_chance wanders watertight weapon wearable weight went went_from when won worn "
     "wounds writing "),

    (" action_fields choice exit gift hint rank slot topic "),

    (" abraza abrazar abre abrir acaricia acariciar agarra agarrar agita agitar ajusta ajustar "
     "alza "
     "alzar amarra amarrar anda andar answer apaga apagar arria arriar arroja arrojar ask ata "
     "ataca atacar atar attach attack ayuda bajarse bajate bebe beber besa besar blow board break "
     "breve brief burn busca buscar camina caminar canta cantar carga cargar carry cava cavar "
     "cerrar chase chop cierra clean climb close coge coger colgar come comer conecta conectar "
     "contar corta cortar cuelga cuenta cut da dale dar decir deja dejar desata desatar desconecta "
     "desconectar describe desmonta desmontar despertar despierta di diagnose diagnostico dig "
     "discard disembark dismount doff don dormir douse drag drink drop duerme eat echa echar "
     "embarca embarcar empty empuja empujar encender enciende ensena ensenar enter entra entrar "
     "escala escalar escucha escuchar espera esperar ex examina examinar examine exit exits "
     "extinguish fasten feed feel fight fill fin follow frota frotar get gira girar give go golpea "
     "golpear grab greet grita gritar guarda guardar habla hablar hand hang head help hint hints "
     "hit hold hop huele hug hurl i ignite insert inspect inv inventario inventory ir jump kick "
     "kill kiss knock l lame lamer lanza lanzar largo leave lee leer levanta levantar levantarse "
     "levantate lick lie lift light limpia limpiar listen llama llamar llena llenar load lock look "
     "lower m mata matar mete meter meterse metete mira mirar misiones monta montar mostrar mount "
     "move mover muestra mueve nada nadar nap no offer ofrece ofrecer oler open order pat pedir "
     "pick pide pista pistas place polish pon poner ponerse ponte pour pregunta preguntar prende "
     "prender press probar prueba pull pulsa pulsar puntos puntuacion push put q quema quemar "
     "quests quit quitarse quitate raise rap read recoge recoger registra registrar reinicia "
     "reiniciar remove reply responde responder restart restore return ride roll rompe romper "
     "rotate rouse rub run saca sacar sacude sacudir sal salidas salir salta saltar salud saluda "
     "saludar save say scale score search seguir sentarse set shake shift shout shove show shut si "
     "sientate sigue sing sip sit sleep slice slide smash smell sniff snuff soltar speak spill "
     "stand step strike stroke subete subirse suelta superbreve superbrief swim switch take talk "
     "tareas tasks taste tell termina terminar throw tie tira tirar toca tocar toma tomar toss "
     "touch trepa trepar tug tumbarse tumbate turn twist unfasten unlock untie vacia vaciar ve "
     "verbose verter vestir vierte viste volver vuelve wait wake walk wave wear wipe x y yes z "),
};

std::unordered_set<std::string_view> set_of(std::string_view names) {
  std::unordered_set<std::string_view> set;
  for (std::size_t at = 1; at < names.size();) {
    const std::size_t end = names.find(' ', at);
    set.insert(names.substr(at, end - at));
    at = end + 1;
  }
  return set;
}

}  // namespace

bool is_newer_than(int edition, NameSort sort, std::string_view name) {
  static const auto sets = [] {
    std::array<std::unordered_set<std::string_view>, std::size(names_of_first_edition)> all;
    std::ranges::transform(names_of_first_edition, all.begin(), set_of);
    return all;
  }();
  return edition < latest_edition && !sets.at(static_cast<std::size_t>(sort)).contains(name);
}

}  // namespace twinlamp::native
