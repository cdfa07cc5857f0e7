//! Two sessions that play each other by link.

use super::*;
use crate::notation::TurnLink;
use crate::platform::Trouble;
use crate::records::{Ending, Stage};
use crate::table::Arrival;

/// Anna has challenged, and made no move yet. Ben has not heard of it.
fn friends() -> [Evening; 2] {
    let [mut anna, ben] = [(); 2].map(|()| Evening::open(MemoryStorage::default()));
    let player = anna.session.store.player_for_link("Anna", 0).unwrap();
    anna.command(Command::Invite(player, String::new(), Position::OTHELLO));
    [anna, ben]
}

/// After these moves, each turn sent and taken. Anna has Black.
fn after(moves: &str) -> [Evening; 2] {
    let mut friends = friends();
    for square in moves.split_whitespace() {
        let [anna, ben] = &mut friends;
        let is_annas = anna.stored().stage() == Some(Stage::ToMove);
        let (mover, other) = if is_annas { (anna, ben) } else { (ben, anna) };
        mover.enter_move(square);
        mover.wait(5.0);
        if mover.table().can_send() {
            other.take(&mover.send());
        }
    }
    friends
}

impl Evening {
    fn offer_link(&mut self) -> TurnLink {
        self.command(Command::SendLink);
        TurnLink::find(&self.link.take().expect("there is a link to send")).unwrap().unwrap()
    }

    fn send(&mut self) -> TurnLink {
        let turn = self.offer_link();
        self.hear(platform::Event::Shared);
        turn
    }

    fn answer(&mut self, square: &str) -> TurnLink {
        self.enter_move(square);
        self.send()
    }

    fn take(&mut self, turn: &TurnLink) {
        let player = self.session.store.player_for_link("Ben", 0).unwrap();
        self.command(Command::TakeLink(turn.clone(), player));
        self.wait(10.0);
    }

    /// What the link is to this side. Unless it is news, taking it must change nothing.
    fn judge(&mut self, turn: &TurnLink) -> Arrival {
        let (arrival, before) = (table::judge(turn, self.stored()), self.history());
        if arrival != Arrival::News {
            self.take(turn);
            assert_eq!(self.history(), before, "{arrival:?}");
        }
        arrival
    }

    /// Games won and lost against the friend of this name.
    fn against_friend(&mut self, name: &str) -> (u32, u32) {
        let player = self.session.preferences().settings.setup.players[0];
        let tally = Statistics::of(player, &self.history()).by_friend[name];
        (tally.won, tally.lost)
    }
}

#[test]
fn the_end_enters_both_histories_once_and_the_figures_against_each_other() {
    let [mut anna, mut ben] = after(&format!("{ONE_FROM_WIPE_OUT} f4"));
    for evening in [&mut anna, &mut ben] {
        let [stored] = &evening.history()[..] else { panic!("one game") };
        assert_eq!((stored.ending, stored.stage()), (Ending::PlayedOut, None));
    }
    assert_eq!((anna.against_friend("Ben"), ben.against_friend("Anna")), ((1, 0), (0, 1)));
}

#[test]
fn a_forced_pass_needs_no_link_and_the_other_side_sees_it_played() {
    let [mut anna, mut ben] = after(BLACK_IS_BLOCKED);
    assert_eq!((anna.plies(), ben.plies(), ben.stored().stage()), (7, 9, Some(Stage::ToMove)));
    anna.events.clear();
    anna.take(&ben.answer("e3"));
    let shown = anna.events.iter().filter_map(|event| match event {
        Event::Table(table::Event::Moved(played)) => Some(played.as_move()),
        _ => None,
    });
    assert_eq!(shown.collect::<Vec<_>>(), ben.moves()[7..]);
    assert_eq!((anna.moves(), anna.stored().stage()), (ben.moves(), Some(Stage::ToMove)));
}

#[test]
fn an_answer_is_saved_whole_before_it_is_shown_and_nobody_moves_for_the_friend() {
    let [mut anna, mut ben] = after("f5");
    anna.enter_move("f6");
    assert_eq!(anna.plies(), 1);
    anna.command(Command::TakeLink(ben.answer("d6"), PlayerId::GUEST));
    assert_eq!((anna.plies(), anna.history()[0].game.moves().len()), (1, 2));
    anna.command(Command::Resign);
    assert_eq!(anna.offer_link().game, ben.stored().game);
}

#[test]
fn a_move_can_be_taken_back_until_its_link_has_gone_out_by_any_way() {
    let on_show = platform::Event::Trouble(Trouble::NotCopied(String::new()));
    for way in [platform::Event::Shared, platform::Event::Copied, on_show] {
        let [mut anna, _] = after("f5 d6");
        assert!(!anna.table().can_undo() && !anna.table().can_send());
        anna.enter_move("c3");
        anna.offer_link();
        anna.hear(platform::Event::NotShared);
        anna.hear(platform::Event::Copied);
        anna.command(Command::Undo);
        assert_eq!((anna.plies(), anna.stored().assisted), (2, false));
        anna.enter_move("c4");
        anna.offer_link();
        anna.hear(way);
        anna.command(Command::Undo);
        assert_eq!((anna.plies(), anna.history()[0].stage()), (3, Some(Stage::Waiting)));
    }
}

#[test]
fn the_last_move_of_all_can_be_taken_back_too_and_leaves_no_result_behind() {
    let [mut anna, _] = after(ONE_FROM_WIPE_OUT);
    anna.enter_move("f4");
    assert_eq!(anna.history()[0].stage(), Some(Stage::ToSend));
    anna.command(Command::Undo);
    let [stored] = &anna.history()[..] else { panic!("one game") };
    assert_eq!((stored.ending, stored.stage()), (Ending::InProgress, Some(Stage::ToMove)));
}

#[test]
fn there_is_no_hint_until_the_end() {
    let [mut anna, _] = after("f5 d6");
    anna.command(Command::Hint);
    assert_eq!((&anna.job, anna.stored().allows_help()), (&None, false));
    anna.command(Command::Resign);
    assert!(anna.stored().allows_help());
}

#[test]
fn a_link_that_is_no_answer_is_known_for_what_it_is_and_changes_nothing() {
    let [mut anna, mut ben] = after("f5");
    let first = ben.answer("d6");
    anna.take(&first);
    assert_eq!((anna.judge(&first), ben.judge(&first)), (Arrival::Known, Arrival::Own));
    let second = anna.answer("c3");
    assert_eq!(anna.judge(&first), Arrival::Old);
    let with = |turn: &TurnLink, moves| TurnLink { game: game_after(moves), ..turn.clone() };
    assert_eq!(anna.judge(&with(&first, "f5 f6 e6 f4")), Arrival::Differs(2));
    assert_eq!(anna.judge(&with(&first, "f5 d6 c3 d3 c4 f4")), Arrival::FromElsewhere);
    assert_eq!(anna.judge(&with(&second, "f5 d6 c3 d3 c4")), Arrival::FromElsewhere);
    let giga = TurnLink { game: Game::new(Position::GIGA), ..first.clone() };
    assert_eq!(anna.judge(&giga), Arrival::Differs(1));

    anna.command(Command::FollowLink(with(&first, "f5 f6 e6 f4")));
    assert_eq!(
        anna.history().iter().map(|it| &it.game).collect::<Vec<_>>(),
        [&game_after("f5 f6 e6 f4"), &game_after("f5 d6 c3")]
    );
}

#[test]
fn a_resignation_counts_even_if_it_crosses_a_move_and_both_keep_the_same_game() {
    let [mut anna, mut ben] = after("f5 d6");
    let crossing = anna.answer("c3");
    ben.command(Command::Resign);
    ben.command(Command::Undo);
    assert_eq!(
        (ben.judge(&crossing), ben.stored().stage()),
        (Arrival::AfterResult, Some(Stage::ToSend))
    );
    let resignation = ben.send();
    anna.take(&resignation);
    assert_eq!((anna.moves(), anna.stored().ending), (ben.moves(), Ending::Resigned(Color::White)));
    assert_eq!((anna.against_friend("Ben"), ben.against_friend("Anna")), ((1, 0), (0, 1)));
    assert_eq!((anna.judge(&resignation), anna.table().can_send()), (Arrival::Known, false));
}

#[test]
fn a_stopped_game_is_taken_up_again_only_on_request() {
    let [mut anna, mut ben] = after("f5");
    anna.command(Command::Stop);
    let answer = ben.answer("d6");
    assert_eq!((anna.stored().stage(), anna.judge(&answer)), (None, Arrival::AfterStop));
    anna.command(Command::FollowLink(answer));
    assert_eq!(
        anna.history().iter().map(StoredGame::stage).collect::<Vec<_>>(),
        [Some(Stage::ToMove)]
    );
}

#[test]
fn two_who_both_ask_for_a_rematch_get_the_same_one_with_the_colours_changed() {
    let [mut anna, mut ben] = after(&format!("{ONE_FROM_WIPE_OUT} f4"));
    let first = anna.stored().clone();
    [&mut anna, &mut ben].into_iter().for_each(|it| it.command(Command::Rematch));
    assert_eq!(ben.judge(&anna.send()), Arrival::Known);
    anna.take(&ben.answer("f5"));
    assert_eq!((anna.stored().friend(), anna.plies()), (Some(Color::Black), 1));
    anna.command(Command::Resume(Box::new(first)));
    anna.command(Command::Rematch);
    assert_eq!((anna.plies(), anna.history().len(), ben.history().len()), (1, 2, 2));
}

#[test]
fn games_by_link_run_side_by_side_and_leave_another_windows_game_alone() {
    let mut first_tab = seated(PERSON, PERSON, UndoRule::Free, "f5 f6");
    let mut second_tab = Evening::open(first_tab.storage.clone());
    let [mut anna, _] = friends();
    second_tab.take(&anna.answer("d3"));
    anna.command(Command::Invite(PlayerId::GUEST, "Ben".into(), Position::GIGA));
    let square = anna.table().position().legal_moves().next().unwrap();
    second_tab.take(&anna.answer(square.name()));
    first_tab.hear(platform::Event::StorageChanged);
    first_tab.enter_move("e6");
    assert_eq!((first_tab.plies(), first_tab.news()), (3, vec![]));

    let mut next_day = second_tab.reopened();
    assert_eq!(next_day.moves(), first_tab.moves());
    next_day.command(Command::Rematch);
    let games = next_day.session.store.games_by_link();
    assert_eq!(games.values().map(StoredGame::stage).collect::<Vec<_>>(), [Some(Stage::ToMove); 2]);
}

#[test]
fn two_who_both_resign_end_up_with_the_same_result() {
    for last_move in [None, Some("c3")] {
        let [mut anna, mut ben] = after("f5 d6");
        last_move.into_iter().for_each(|square| anna.enter_move(square));
        let [hers, his] = [&mut anna, &mut ben].map(|friend| {
            friend.command(Command::Resign);
            friend.send()
        });
        anna.take(&his);
        ben.take(&hers);
        for friend in [&mut anna, &mut ben] {
            let [stored] = &friend.history()[..] else { panic!("one game") };
            assert_eq!((&stored.game, stored.ending), (&hers.game, Ending::Resigned(Color::Black)));
        }
    }
}
