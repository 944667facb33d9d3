#include "twinlamp/native/play/turn.hpp"

namespace twinlamp::native {

Turn::Turn(const World& world, Dice& dice)
    : world_(world),
      scratch_(world),
      transaction_(world, dice, scratch_),
      evaluator_(world, scratch_, transaction_, *this),
      renderer_(world, scratch_, transaction_, evaluator_),
      actions_(world, scratch_, transaction_, evaluator_) {}

void Turn::start_reply() {
  unwind();
  transaction_.start_reply();
  interrupted_ = false;
}

void Turn::unwind() {
  scratch_.clear();
  transaction_.set_read_only(false);
  evaluator_.reset();
  actions_.reset();
}

void Turn::halt() {
  interrupt();
  evaluator_.set_flow(Flow::halting);
}

bool Turn::interrupted() const {
  return interrupted_ || transaction_.pending_request() != Request::none ||
         state()[world_.hooks.captor];
}

}  // namespace twinlamp::native
