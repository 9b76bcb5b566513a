#include "core/machine/learning_rule.h"

namespace hexapawn {

StartingBeads::StartingBeads(const std::vector<int>& byMove) : StartingBeads(byMove.back()) {
    std::ranges::copy(byMove, m_byMove.begin());
}

std::vector<int> StartingBeads::list() const {
    std::vector<int> numbers(m_byMove.begin(), m_byMove.end());
    while (numbers.size() > 1 && numbers.back() == numbers[numbers.size() - 2]) {
        numbers.pop_back();
    }
    return numbers;
}

LearningRule LearningRule::usualFor(const Family& family) {
    return family.usualBeads.empty() ? LearningRule() : rewarding(Rewards::usualFor(family));
}

LearningRule LearningRule::rewarding(const Rewards& rewards) {
    return {Rule::Reward, rewards};
}

LearningRule::LearningRule(Rule kind, Rewards rewards)
    : m_kind(kind),
      m_numbers(kind == Rule::Reward ? rewards
                                     : Rewards{.start = 1, .win = 0, .loss = 1, .draw = 0}) {}

std::optional<Rewards> LearningRule::rewards() const {
    return m_kind == Rule::Reward ? std::optional(m_numbers) : std::nullopt;
}

Lesson LearningRule::lessonOf(const PickedBeads& picked, Value value, const Trays& trays) const {
    Lesson lesson;
    const auto change = [&](Bead bead) {
        if (const int amount = std::max(amountFor(value), -trays.count(bead)); amount != 0) {
            lesson.append({bead, amount});
        }
    };
    if (m_kind == Rule::Reward) {
        std::ranges::for_each(picked, change);
        return lesson;
    }
    for (int index = picked.size() - 1; index >= 0; --index) {
        if (canEmptyABox() || trays.total(picked[index].box) > 1) {
            change(picked[index]);
            break;
        }
    }
    return lesson;
}

} // namespace hexapawn
