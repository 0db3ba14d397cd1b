package handicap

import (
	"slices"
	"strings"
	"testing"
)

// threeActive leaves players 2, 3 and 4, of whom the first two have no ships.
func threeActive() tree {
	game := invented().with(activeFile, make([]byte, 68)).with(shipsFile, make([]byte, 53502))
	for _, player := range []int{2, 3, 4} {
		game = game.withWord(activeFile, 44+2*player, 1)
	}
	for i, owner := range []int{4, 7, 7} {
		game = game.withShip(i+1, shipOwner, owner).withShip(i+1, shipHull, 1).withShip(i+1, shipBays, 3)
	}
	return game
}

func TestRankings(t *testing.T) {
	for options, want := range map[string]string{
		"ShowRanking=1":                        "Your rank: 2 of 3\n",
		"ShowRanking=1 ShowTotalBattlemass=1":  "Your rank: 2 of 3\nTotal battlemass: 120\n",
		"ShowRanking=2 RankinglistInterval=21": " 1. The Drift Nomads\n 2. The Brine Court\n 2. The Cinder Clans\n",
		"ShowRanking=3":                        " 1. The Drift Nomads           40\n 2. The Brine Court             0\n 2. The Cinder Clans            0\n",
	} {
		after, report := threeActive().apply(t, options, NoPhase)
		got := after.delivered()
		if len(got) != 3 || got[0] != (Message{2, "(-a0000)<<< Battlemass Ranking >>>\nTurn 42\n" + want}) || !slices.Equal(got, report.Messages) {
			t.Errorf("%s sends %+v", options, got)
		}
	}
	for _, options := range []string{"ShowTotalBattlemass=1", "ShowRanking=3 RankinglistInterval=5"} {
		if after, report := invented().apply(t, options, NoPhase); after[messagesFile] != nil || len(report.Messages) > 0 {
			t.Errorf("%s sends %v", options, report.Messages)
		}
	}
}

func TestInactivePlayersHaveNoRankOrAllies(t *testing.T) {
	players := threeActive().report(t, "AllianceGameMode=1").Players
	if inactive := players[6]; inactive.Rank != nil || inactive.Rate != 20 || len(inactive.Allies)+len(players[1].Allies) > 0 {
		t.Errorf("got %+v, whose ally is %+v", inactive, players[1])
	}
}

func TestNamesInCodePage437(t *testing.T) {
	game := threeActive()
	copy(game[namesFile][330+3*20:], "M\x81ller \xf2\xf3\xff\r\x1b        ")
	after, report := game.apply(t, "ShowRanking=3", NoPhase)
	if got := after.delivered()[0].Text; !strings.Contains(got, " 1. M\x81ller \xf2???\x1b               40\n") {
		t.Errorf("the message is %q", got)
	}
	if got := report.Players[3].Name; got != "Müller ≥≤\u00a0\r\x1b" || strings.ContainsAny(report.String(), "\r\x1b") {
		t.Errorf("the name is %q, in %q", got, report.String())
	}
}

func TestMessagesFollowThoseThatAreThere(t *testing.T) {
	const one = "\x01\x00\x05\x00\x02\x00\x00\x00\x02\x00"
	for pointers, old := range map[string][]Message{"": nil, "\x00\x00stale record": nil, one: {{5, "AB"}}, one + "stale": {{5, "AB"}}} {
		after, report := invented().withText(messagesFile, "MNOP").withText(pointersFile, pointers).apply(t, "ShowRanking=1", AfterHost)
		if got := after.delivered(); !slices.Equal(got, slices.Concat(old, report.Messages)) || len(got) != len(old)+11 || !strings.HasPrefix(string(after[messagesFile]), "MNOP") {
			t.Errorf("after %q the messages are %v", pointers, got)
		}
	}
}
