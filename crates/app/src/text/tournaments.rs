//! Tournaments.

use pairing::{Game, Round};
use rules::{Level, Named, OptionName, OptionValue};

use super::{Text, excerpt, printable};
use crate::{
    club::{
        Entrant,
        tournament::{
            Claim, Headline, LONGEST_TITLE, MOST_ENTRANTS, MOST_TOURNAMENTS, Objection, Order, Outcome, Plan, Player,
            System, Tournament, computer_name,
        },
    },
    identity::name::LONGEST_NAME,
};

/// So many of the games that hold up a round are named.
const GAMES_NAMED: usize = 5;

phrases! {
    tournaments = "Tournaments", "比赛";
    word_tournaments = "tournaments", "比赛";
    word_tournament = "tournament", "比赛";
    your_tournament = "tournament", "你的比赛";
    tournaments_meaning = "Standings, pairings and games.", "名次、对阵和对局。";
    no_tournaments = "There are no tournaments yet. A teacher can start one.", "还没有比赛。老师可以创建比赛。";
    new_tournament = "New tournament", "新建比赛";
    create_tournament = "Create it", "创建";
    tournament_name = "Name", "名称";
    pairing_system = "System", "赛制";
    number_of_rounds = "Rounds", "轮数";
    until_ended = "until it is ended", "不限";
    absent_after = "Forfeit after", "迟到判负";
    absent_after_meaning = "How long a table waits for a player. Over the board, no tables are opened and you enter the results.", "对局等待选手多久。选择线下则不开桌，结果由你录入。";
    so_many_days(count: u32) = "{count} d", "{count} 天";
    so_many_minutes(count: u32) = "{count} min", "{count} 分钟";
    over_the_board = "over the board", "线下";
    how_to_plan = "Type a line's number and its new value, or name and a name. Then type create.", "输入某一行的编号和新的值，或输入“改名”和名称。最后输入“创建”。";

    standings = "Standings", "名次";
    cross_table = "Cross table", "对阵表";
    games_of_rounds = "Games", "对局";
    entrants = "Players", "选手";
    player_heading = "Player", "选手";
    points_heading = "Points", "积分";
    direct_heading = "Direct", "直胜";
    bye = "bye", "轮空";
    has_bye(name: &str) = "Bye: {name}", "轮空：{name}";
    has_withdrawn(name: &str) = "{name} (left)", "{name}（退赛）";
    computer_at(level: &str) = "Computer ({level})", "电脑（{level}）";
    round_numbered(number: usize) = "Round {number}", "第 {number} 轮";
    round_out_of(number: usize, length: usize) = "Round {number} of {length}", "第 {number} 轮，共 {length} 轮";
    round_before = "Round before", "上一轮";
    round_after = "Next round", "下一轮";
    rounds_label = "Round", "轮次";
    not_begun = "Not begun", "尚未开始";
    tournament_over = "Finished", "已结束";
    players_counted(count: usize) = "players: {count}", "{count} 名选手";
    games_left(count: usize) = "{count} to finish", "还有 {count} 局";
    being_played = "playing", "进行中";
    and_more_players(count: usize) = "The standings have {count} more.", "另有 {count} 名选手，见名次表。";
    swiss_legend = "A cell has the opponent's number, the player's side (x begins) and the result.", "每格依次是对手的序号、本人执哪一方（x 先走）和结果。";
    result_legend = "1 won, = drawn, 0 lost, + won by forfeit, - absent, ? not finished.", "1 胜，= 和，0 负，+ 对手缺席，- 缺席，? 未结束。";

    pair_round(number: usize) = "Pair round {number}", "编排第 {number} 轮";
    pair_meaning = "Opens the tables and calls the players.", "开桌并通知选手入座。";
    entrants_meaning = "Enter members, computers and guests, or withdraw them.", "为成员、电脑或来宾报名，或让选手退赛。";
    games_meaning = "Watch a game, or replay one that is over.", "观战，或回放已结束的对局。";
    games_meaning_for_teacher = "Watch, enter or correct a result, or change a pairing.", "观战、录入或更正结果、修改对阵。";
    standings_as_csv = "Standings as CSV", "导出名次（CSV）";
    games_as_sgf = "All games as SGF", "导出全部棋谱（SGF）";
    no_files_on_screen = "This screen cannot take a file. Use a browser or plain mode, or ask the club's owner.", "这个界面无法接收文件。请改用浏览器或纯文本模式，或请俱乐部的管理员导出。";
    end_tournament = "End it now", "提前结束";
    delete_tournament = "Delete it", "删除比赛";
    ask_end_tournament = "End the tournament?", "结束比赛？";
    ending_is_final = "No more rounds can be paired. Results can still be corrected.", "之后不能再编排新的一轮，但仍可更正结果。";
    ask_delete_tournament = "Delete the tournament?", "删除比赛？";
    tournament_deletion_is_final = "Its standings are lost and its tables close. The club keeps the finished games.", "名次将被删除，进行中的对局会关闭。已结束的对局仍保留在俱乐部。";
    how_to_direct = "For example: enter Ann, Bob; result Ann win (or loss, draw, absent, then an earlier round's number); match Ann, Bob; otb Ann.", "例如：报名 小明，小红；结果 小明 胜（或负、和、缺席，其后可加轮次）；改对阵 小明，小红；线下 小明。";

    enter_those_here = "Enter all who are here", "在线的成员全部报名";
    enter_all_members = "Enter all members", "所有成员全部报名";
    enter_names = "Add names", "添加姓名";
    names_prompt = "Names, with commas between them", "姓名，用逗号分隔";
    member_group = "Members", "成员";
    other_entrants_group = "Others", "其他选手";
    is_entered = "entered", "已报名";
    is_withdrawn = "withdrawn", "已退赛";
    is_here = "here", "在线";
    all_here_have_entered = "Every pupil who is here has entered already.", "在线的学生都已报名。";
    about_entrants = "Choose a name to enter that player, and again to withdraw them. Both work between any two rounds. The order of entry is the seeding.\nA name that is no member's plays over the board, and you enter the results.", "选择一个姓名即可报名，再选一次则退赛，任何两轮之间都可以。报名顺序就是种子顺序。\n不是成员的选手在线下对局，结果由你录入。";
    about_matching = "Choose two players, first the one who begins. Their opponents then play each other. Games that have begun stay as they are, and the rules of the system still hold.", "依次选择两名选手，先选的先走，他们原来的对手互相对局。已经开始的对局不能改动，赛制的规则仍然适用。";
    how_to_enter = "Type a number to enter that player, or to withdraw them.", "输入编号为选手报名，再次输入则退赛。";

    wins_game(name: &str) = "{name} won", "{name} 胜";
    was_absent(name: &str) = "{name} was absent", "{name} 缺席";
    both_absent = "Both were absent", "双方缺席";
    game_drawn = "Drawn", "和棋";
    ask_about_game = "Enter the result, or change the game.", "录入结果，或修改这一局。";
    leave_game_as_it_is = "No change", "不作改动";
    change_pairing = "Change the pairing", "修改对阵";
    move_to_real_board = "Play it over the board", "改为线下对局";
    who_begins = "Who begins the new game?", "新的对局由谁先走？";
    who_plays(name: &str) = "Who plays {name}?", "谁和 {name} 对局？";
    no_moves_to_show = "This game is not played at a table of the club, so there are no moves to show.", "这一局不在俱乐部的桌上进行，没有着法可看。";

    tournament_created(name: &str) = "The tournament \"{name}\" is ready.", "比赛“{name}”已创建。";
    entrants_counted(count: usize) = "Players entered: {count}.", "已报名 {count} 人。";
    not_members(names: &str) = "These are no members, so their games are played over the board: {names}.", "以下选手不是成员，他们的对局在线下进行：{names}。";
    withdrawal_noted(name: &str) = "{name} is in no further round.", "{name} 不再参加之后的轮次。";
    game_still_open = "Their game in this round still needs its result.", "本轮的对局仍需要结果。";
    round_paired(number: usize) = "Round {number} is paired.", "第 {number} 轮已编排。";
    pairing_changed = "The pairing is changed.", "对阵已修改。";
    goes_over_the_board(name: &str) = "{name} plays over the board. Enter the result when the game is over.", "{name} 的对局改在线下进行，结束后请录入结果。";
    tournament_has_ended = "The tournament is over.", "比赛结束。";
    tournament_deleted(name: &str) = "The tournament \"{name}\" is deleted.", "比赛“{name}”已删除。";
    add_yes_to_delete = "Add --yes if you mean it.", "确定删除请加上 --yes。";
    which_tournament = "Give the tournament's name. `gridcade tournament show` lists them.", "请给出比赛的名称。`gridcade tournament show` 会列出所有比赛。";
    no_seed_in_tournament(seed: &str) = "Each game of a tournament gets a seed of its own. Leave out --seed {seed}.", "比赛的每一局都有自己的随机种子，请去掉 --seed {seed}。";
    rounds_only_in_swiss = "--rounds is for a Swiss, since a round robin has as many rounds as it needs. Leave it out.", "--rounds 只用于瑞士制；循环赛的轮数由人数决定，请去掉它。";
    double_only_in_round_robin = "--double is for a round robin. Leave it out.", "--double 只用于循环赛，请去掉它。";

    about_tournaments = "\
A win is 1 point and a draw is half. When a round is paired, the players are called to their tables, and the results come by themselves. Whoever does not come in time forfeits.
In a Swiss, players with like scores meet. No pair meets twice, and nobody has two byes. A bye is 1 point. Ties go by Buchholz, the points of all your opponents.
In a round robin, everybody meets everybody, and a bye is nothing. Ties go by Sonneborn-Berger: the points of those you beat, and half the points of those you drew with.
After that, the games between the tied players decide.", "\
胜得 1 分，和得半分。每轮编排后，选手会被请到各自的桌前，结果自动登记。超时未到判负。
瑞士制：积分相近的选手对局。两人不会相遇两次，每人最多轮空一次，轮空得 1 分。同分时比较对手分，即所有对手的积分之和。
循环赛：每两人都要对局，轮空不得分。同分时比较索伯分：所胜对手的积分，加上所和对手积分的一半。
仍然相同时，看他们之间的直接胜负。";
}

impl Text {
    pub(super) fn tournament_help(self, command: &str) -> Option<&'static str> {
        Some(match command {
            "" => self.pick("Run a club's tournament, at its tables or over the board", "举办俱乐部比赛，线上线下均可"),
            "new" => self.pick("Start a tournament", "新建比赛"),
            "enter" => self.pick("Enter players, also late", "为选手报名，也可中途加入"),
            "withdraw" => self.pick("Take a player out of the coming rounds", "让选手退出之后的轮次"),
            "pair" => self.pick("Pair the next round, and open its tables", "编排下一轮并开桌"),
            "match" => self.pick("Have two players meet in this round", "指定两名选手在本轮对局"),
            "otb" => self.pick("Move a player's game to a real board", "把一名选手的对局改到线下"),
            "result" => self.pick("Enter or correct a result", "录入或更正结果"),
            "show" => self.pick("Print the standings, or list the tournaments", "显示名次，或列出所有比赛"),
            "end" => self.pick("End a tournament before its last round", "提前结束比赛"),
            "delete" => self.pick("Delete a tournament", "删除比赛"),
            _ => return None,
        })
    }

    pub(super) fn tournament_flag_help(self, id: &str) -> Option<&'static str> {
        Some(match id {
            "tournament" => self.pick("The tournament's name", "比赛的名称"),
            "entrant" => self.pick("A player's name", "选手的姓名"),
            "players" => self.pick(
                "Members, all, other names, or a level as in computer:hard",
                "成员、all（全部）、其他姓名，或电脑，如 computer:hard",
            ),
            "who_begins" => self.pick("The player who begins", "先走的选手"),
            "who_answers" => self.pick("Their opponent", "其对手"),
            "claim" => self.pick("The result for that player", "这名选手的结果"),
            "round" => self.pick("The round, if not the latest", "轮次，默认是最新一轮"),
            "system" => self.pick("How the rounds are paired", "赛制"),
            "rounds" => self
                .pick("Swiss: how many rounds; without it, until you end it", "瑞士制的轮数；不指定则进行到你结束为止"),
            "double" => self.pick("Round robin: each pair meets twice", "双循环：每两人对局两次"),
            "wait" => self.pick(
                "How long a table waits before an absent player forfeits (10)",
                "选手缺席多少分钟后判负（默认 10）",
            ),
            "over_the_board" => {
                self.pick("Open no tables; all results are entered by hand", "不开桌，所有结果手动录入")
            }
            "csv" => self.pick("Print CSV for a spreadsheet", "输出供电子表格使用的 CSV"),
            "sgf" => self.pick("Print all the games as one SGF file", "把所有对局输出为一个 SGF 文件"),
            _ => return None,
        })
    }

    pub fn system(self, system: System) -> &'static str {
        match system {
            System::Swiss => self.pick("Swiss", "瑞士制"),
            System::RoundRobin => self.pick("round robin", "单循环"),
            System::DoubleRoundRobin => self.pick("double round robin", "双循环"),
        }
    }

    pub fn tie_break(self, system: System) -> &'static str {
        if system == System::Swiss {
            self.pick("Buchholz", "对手分")
        } else {
            self.pick("Sonneborn-Berger", "索伯分")
        }
    }

    pub fn claim_word(self, claim: Claim) -> &'static str {
        self.pick(claim.name(), ["胜", "负", "和", "缺席"][claim as usize])
    }

    pub fn waiting_time(self, minutes: u32) -> String {
        const DAY: u32 = 24 * 60;
        if minutes.is_multiple_of(DAY) { self.so_many_days(minutes / DAY) } else { self.so_many_minutes(minutes) }
    }

    pub fn cross_legend(self, system: System) -> String {
        self.sentences([if system == System::Swiss { self.swiss_legend() } else { "" }, self.result_legend()])
    }

    pub fn computer_entrant(self, level: Level) -> String {
        self.computer_at(&self.option_value(rules::Kind::Gomoku, OptionName::Level, &OptionValue::word(level)))
    }

    pub fn contestant(self, tournament: &Tournament, player: Player) -> String {
        match tournament.contestants[player].at_table {
            Some(Entrant::Computer(level)) => self.computer_entrant(level),
            _ => printable(tournament.name(player)),
        }
    }

    pub fn standing_name(self, tournament: &Tournament, player: Player) -> String {
        let name = self.contestant(tournament, player);
        if tournament.play.is_withdrawn[player] { self.has_withdrawn(&name) } else { name }
    }

    pub fn plan(self, plan: &Plan) -> String {
        self.clauses([self.game(plan.kind), &self.variant(plan.kind, &plan.options), self.system(plan.system)])
    }

    fn stage_reached(self, is_over: bool, paired: usize, length: Option<usize>) -> String {
        match length {
            _ if is_over => self.tournament_over().to_owned(),
            _ if paired == 0 => self.not_begun().to_owned(),
            Some(length) => self.round_out_of(paired, length),
            None => self.round_numbered(paired),
        }
    }

    pub fn tournament_stage(self, tournament: &Tournament) -> String {
        self.stage_reached(tournament.is_over, tournament.play.rounds.len(), tournament.length())
    }

    pub fn headline_stage(self, it: &Headline) -> String {
        self.stage_reached(it.is_over, it.rounds_paired, it.plan.rounds.map(|rounds| rounds as usize))
    }

    pub fn headline_plan(self, it: &Headline) -> String {
        self.clauses([self.plan(&it.plan), self.players_counted(it.players)])
    }

    /// Whoever begins comes first.
    pub fn encounter(self, tournament: &Tournament, game: &Game) -> String {
        game.players.map(|player| self.contestant(tournament, player)).join(" - ")
    }

    pub fn game_outcome(self, tournament: &Tournament, game: &Game, outcome: Outcome) -> String {
        let [x, o] = game.players.map(|player| self.contestant(tournament, player));
        match outcome {
            Outcome::XWon => self.wins_game(&x),
            Outcome::OWon => self.wins_game(&o),
            Outcome::Drawn => self.game_drawn().to_owned(),
            Outcome::XAbsent => self.was_absent(&x),
            Outcome::OAbsent => self.was_absent(&o),
            Outcome::BothAbsent => self.both_absent().to_owned(),
        }
    }

    pub fn game_state(self, tournament: &Tournament, round: usize, game: &Game) -> String {
        match game.outcome {
            Some(outcome) => self.game_outcome(tournament, game, outcome),
            None if tournament.board(round, game).table.is_some() => self.being_played().to_owned(),
            None => self.over_the_board().to_owned(),
        }
    }

    fn game_line(self, tournament: &Tournament, round: usize, game: &Game) -> String {
        self.labelled(&self.encounter(tournament, game), &self.game_state(tournament, round, game))
    }

    pub fn byes(self, tournament: &Tournament, round: &Round) -> Option<String> {
        let names = self.list(round.byes.iter().map(|&player| self.contestant(tournament, player)));
        (!names.is_empty()).then(|| self.has_bye(&names))
    }

    /// What the latest round is for this player.
    pub fn own_game(self, tournament: &Tournament, player: Player) -> Option<String> {
        let (round, earlier) = tournament.play.rounds.split_last()?;
        let game = round.board_of(player).map(|board| self.game_line(tournament, earlier.len(), &round.games[board]));
        let words = game.or_else(|| round.byes.contains(&player).then(|| self.bye().to_owned()))?;
        Some(self.clauses([self.round_numbered(earlier.len() + 1), words]))
    }

    /// The latest round, with a line for each game.
    pub fn latest_round(self, tournament: &Tournament) -> Vec<String> {
        let Some((round, earlier)) = tournament.play.rounds.split_last() else { return Vec::new() };
        let line =
            |(board, game): (usize, _)| format!("{board:>3}. {}", self.game_line(tournament, earlier.len(), game));
        (1..).zip(&round.games).map(line).chain(self.byes(tournament, round)).collect()
    }

    /// How many play, and which of them no table will call. That shows up a member's name that was mistyped.
    pub fn field_entered(self, tournament: &Tournament) -> String {
        let guests = tournament.play.active().filter(|&player| tournament.contestants[player].at_table.is_none());
        let guests: Vec<String> = guests.map(|player| self.contestant(tournament, player)).collect();
        let is_worth_saying = !guests.is_empty() && tournament.plan.wait.is_some();
        let guests = is_worth_saying.then(|| self.not_members(&self.list(guests)));
        self.sentences([self.entrants_counted(tournament.play.active().count()), guests.unwrap_or_default()])
    }

    /// `tournament` is as the order has left it.
    pub fn order_done(self, order: &Order, tournament: &Tournament) -> String {
        let rounds = &tournament.play.rounds;
        let result = |player: Option<Player>, number: usize| {
            let game = &rounds[number - 1].games[rounds[number - 1].board_of(player?)?];
            Some(
                self.clauses([self.round_numbered(number), self.game_line(tournament, number - 1, game)])
                    + self.pick(".", "。"),
            )
        };
        let words = match order {
            Order::Enter(_) => self.field_entered(tournament),
            Order::Withdraw(name) => {
                let player = tournament.player_named(name);
                let is_playing =
                    tournament.unfinished().any(|game| player.is_some_and(|it| game.players.contains(&it)));
                self.sentences([
                    self.withdrawal_noted(&excerpt(name)).as_str(),
                    if is_playing { self.game_still_open() } else { "" },
                ])
            }
            Order::Pair => self.round_paired(rounds.len()),
            Order::Result { player, round, .. } => {
                result(tournament.player_named(player), round.unwrap_or(rounds.len())).unwrap_or_default()
            }
            Order::Decide { players, round, .. } => result(Some(players[0]), *round).unwrap_or_default(),
            Order::Match(_) => self.pairing_changed().to_owned(),
            Order::OverTheBoard(name) => self.goes_over_the_board(&excerpt(name)),
            Order::End => String::new(),
            Order::Delete => return self.tournament_deleted(&printable(&tournament.plan.name)),
        };
        self.sentences([words.as_str(), if tournament.is_over { self.tournament_has_ended() } else { "" }])
    }

    pub fn objection(self, objection: &Objection) -> String {
        let pair = |names: &[String; 2]| names.each_ref().map(|name| excerpt(name));
        match objection {
            Objection::Denied(denial) => self.denial(denial),
            Objection::Game(refusal) => self.refusal(refusal),
            Objection::SeatedByOptions => self.pairing_gives_seats().to_owned(),
            Objection::BadTitle => self.tournament_needs_name(LONGEST_TITLE),
            Objection::TitleTaken(name) => self.tournament_name_taken(&excerpt(name)),
            Objection::TooManyTournaments => self.too_many_tournaments(MOST_TOURNAMENTS),
            Objection::NoSuchTournament(name) => self.no_such_tournament(&excerpt(name)),
            Objection::Gone => self.tournament_is_gone().to_owned(),
            Objection::Over => self.tournament_is_over().to_owned(),
            Objection::NoNames => self.names_needed().to_owned(),
            Objection::NameTooLong(name) => self.entrant_name_too_long(&excerpt(name), LONGEST_NAME),
            Objection::NoSuchLevel(_, []) => self.computer_cannot_enter().to_owned(),
            Objection::NoSuchLevel(level, levels) => {
                let valid = self.one_of(&self.list(levels.iter().map(|&level| computer_name(level))));
                self.bad_value(self.computer(), &excerpt(level), &valid)
            }
            Objection::EnteredAlready(name) => self.entered_already(&excerpt(name)),
            Objection::TooManyEntrants => self.too_many_entrants(MOST_ENTRANTS),
            Objection::NoSuchPlayer(name) => self.no_such_entrant(&excerpt(name)),
            Objection::Withdrawn(name) => self.withdrawn_already(&excerpt(name)),
            Objection::ResultsMissing(games) => {
                let named = games.iter().take(GAMES_NAMED).map(|names| pair(names).join(" - "));
                self.results_missing(&self.list(named.chain((games.len() > GAMES_NAMED).then(|| "...".into()))))
            }
            Objection::TooFewPlayers => self.too_few_entrants().to_owned(),
            Objection::NoLegalRound => self.no_legal_round().to_owned(),
            Objection::NotPairedYet => self.not_paired_yet().to_owned(),
            Objection::NoSuchRound { paired } => self.no_such_round(*paired),
            Objection::NoGame { player, round } => self.no_game_in_round(&excerpt(player), *round),
            Objection::Repaired => self.pairing_has_changed().to_owned(),
            Objection::Begun(name) => self.game_has_begun(&excerpt(name)),
            Objection::SamePlayer => self.two_names_needed().to_owned(),
            Objection::HaveMet(names) => self.would_meet_again(&pair(names).join(" - ")),
            Objection::Colours(names) => self.would_unbalance_colours(&pair(names).join(" - ")),
            Objection::SecondBye(name) => self.would_rest_again(&excerpt(name)),
            Objection::NoRecords => self.no_tournament_records().to_owned(),
        }
    }
}

phrases! {
    pairing_gives_seats = "The pairing gives the opponents and the sides, so leave those options out. A computer enters as a player, such as computer:hard.", "对手和执子由编排决定，请去掉这些选项。电脑作为选手报名，例如 computer:hard。";
    tournament_needs_name(longest: usize) = "Give the tournament a name of 1 to {longest} letters.", "请给比赛起一个 1 到 {longest} 个字的名称。";
    tournament_name_taken(name: &str) = "There is a tournament called \"{name}\" already. Choose another name.", "已经有名为“{name}”的比赛，请换一个名称。";
    too_many_tournaments(most: usize) = "The club keeps {most} tournaments at most. Delete an old one first.", "俱乐部最多保存 {most} 场比赛，请先删除旧的比赛。";
    no_such_tournament(name: &str) = "There is no tournament called \"{name}\". `gridcade tournament show` lists them.", "没有名为“{name}”的比赛。`gridcade tournament show` 会列出所有比赛。";
    tournament_is_gone = "That tournament has been deleted.", "那场比赛已被删除。";
    tournament_is_over = "The tournament is over, and only its results can be corrected. Start a new one to play on.", "比赛已经结束，只能更正结果。要继续对局，请新建比赛。";
    names_needed = "Give the players' names, with commas between them.", "请给出选手的姓名，用逗号分隔。";
    entrant_name_too_long(name: &str, longest: usize) = "\"{name}\" is too long for a name. Use {longest} letters at most, and commas between names.", "“{name}”太长了。姓名最多 {longest} 个字，多个姓名用逗号分隔。";
    computer_cannot_enter = "The computer cannot be an opponent in this game. Enter people only.", "这个游戏不能由电脑担任对手，请只为真人报名。";
    entered_already(name: &str) = "{name} would be entered twice. Leave the name out, or tell two people apart by an initial.", "{name} 重复报名了。请去掉这个姓名；如果是两个人，请加以区分。";
    too_many_entrants(most: usize) = "A tournament has {most} players at most. Divide them between two.", "一场比赛最多 {most} 名选手，请分成两场。";
    no_such_entrant(name: &str) = "Nobody called \"{name}\" plays in this tournament. Use a name from its standings.", "这场比赛中没有“{name}”，请使用名次表中的姓名。";
    withdrawn_already(name: &str) = "{name} has withdrawn. Enter the name again to bring them back.", "{name} 已经退赛，重新报名即可回到比赛。";
    results_missing(games: &str) = "These games have no result yet: {games}. Wait for them, or enter their results.", "这些对局还没有结果：{games}。请等待对局结束，或录入结果。";
    too_few_entrants = "A round needs two players. Enter some first.", "至少要有两名选手才能编排，请先报名。";
    no_legal_round = "No further round exists: every pairing would repeat a game or a bye, or break the rule of colours. End the tournament, or enter more players.", "无法再编排：任何对阵都会造成重复相遇、重复轮空或违反先后手规则。请结束比赛，或增加选手。";
    not_paired_yet = "There are no games yet. Pair the first round.", "还没有对局，请先编排第一轮。";
    no_such_round(paired: usize) = "There is no such round. Use a number from 1 to {paired}.", "没有这一轮，请使用 1 到 {paired} 的整数。";
    no_game_in_round(name: &str, round: usize) = "{name} has no game in round {round}. Name a player who has one, or give another round.", "{name} 在第 {round} 轮没有对局。请换一名选手，或指定其他轮次。";
    pairing_has_changed = "That pairing has been changed meanwhile. Choose the game again.", "这个对阵刚刚被修改了，请重新选择对局。";
    game_has_begun(name: &str) = "The game of {name} has begun, so it stays as it is. You can enter a result for it.", "{name} 的对局已经开始，不能再改动，但可以录入结果。";
    two_names_needed = "Give two different players, with a comma between them.", "请给出两名不同的选手，用逗号分隔。";
    would_meet_again(game: &str) = "That would bring {game} together again. Choose another opponent.", "这样 {game} 会再次相遇，请另选对手。";
    would_unbalance_colours(game: &str) = "In {game}, one player would have the same side too often. Swap the two, or choose another opponent.", "对阵 {game} 会使一方执同一色的次数过多。请交换先后手，或另选对手。";
    would_rest_again(name: &str) = "That would give {name} a second bye. Choose another opponent.", "这样 {name} 会第二次轮空，请另选对手。";
    no_tournament_records = "There is no game for an SGF file. It holds the Gomoku games that were finished at the club's tables.", "没有可导出的棋谱。SGF 只包含在俱乐部桌上下完的五子棋对局。";
}
