# The robot, which walks, fetches and pushes as it is told, even from rooms away.
things:
  robot:
    rules:
      - instead: any
        as: [actor, noun, second]
        when: actor == self
        let: heard = room_of(self) == here
        first:
          - {if: doing(give_reversed), then: continue}
          - {if: doing(follow), tell: robot_cannot_follow}
          - {if: "doing(raise, take, move) and noun == cage", then: lift_cage}
          - {if: "doing(eat, drink)", then: {if: player in self.parent, tell: robot_has_no_mouth}}
          - {if: odds(2) and heard, tell: robot_rusty}
          - {if: "doing(read, examine)", then: {if: heard, tell: robot_cannot_see}}
          - if: doing(drop, put, throw)
            first:
              - {if: not heard, then: continue}
              - {if: noun in self, tell: robot_agrees, then: continue}
              - tell: robot_lacks_it
          - if: doing(go, head_for) or doing(take, push, turn) and noun is not alive
            do: [{if: heard, tell: robot_agrees if odds(80) else robot_agrees_oddly}, continue]
          - {if: heard, tell: robot_unable}

      - {instead: [open, close, look_inside], when: actor != self, tell: open_robot}
      - {instead: give, as: second, when: actor != self, move_first: noun to self, tell: robot_accepts}
      - instead: [throw, destroy]
        when: actor != self
        tell: robot_falls_apart
        remove: second if doing(throw) else noun
