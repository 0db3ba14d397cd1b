package duel

import (
	"fmt"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/tools/duel"
	"supportdeck/wasm/internal/tools"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/page"
	"supportdeck/wasm/internal/web/ui"
)

var playerLabels = map[duel.Player]string{duel.Greedy: "Greedy", duel.Random: "Random", duel.MonteCarlo: "Look-ahead"}

// View implements [page.Program].
func (s *state) View() page.View {
	played := s.match.Answer != nil
	return s.Frame(h.Div(h.Class("beside"),
		ui.Region("inputs", h.Class("fields"), s.Files.Panel(sourcesHint(), ui.Progress(s.checks, "Reading")), s.matchPanel()),
		ui.Region("answers", h.Class("fields"),
			ui.Progress(s.match, "Playing"),
			g.Iff(played, s.resultPanel),
			g.Iff(s.checks.Answer != nil, s.checkPanels),
			g.Iff(s.decksAreLegal(), s.advicePanel),
			g.Iff(played, s.replayPanel))))
}

func sourcesHint() ui.Node {
	return ui.Hint("Card files are the JSON files in the DB folder of the WeissSchwarz-ENG-DB project on GitHub, one for each set. " +
		"Each one that you choose adds to the others. " +
		"A deck is a list of codes and counts, as EncoreDecks exports it.")
}

func (s *state) matchPanel() ui.Node {
	_, faults := s.Form.read()
	number := func(field numberField, label string) ui.Node {
		return ui.Field(label, ui.TextInput(string(field), s.Form.Numbers[field], action.OnInput(s, setNumber{field}),
			h.Aria("label", label), ui.Numeric(), tools.Invalid(faults[field])))
	}
	return ui.Panel("Match",
		s.playerChoice(sideA, "Player A"),
		s.playerChoice(sideB, "Player B"),
		h.Div(h.Class("inline"), number(gamesField, "Games"), number(seedField, "Seed"), number(replayField, "Replay game")),
		ui.Error(faults[gamesField]), ui.Error(faults[seedField]), ui.Error(faults[replayField]),
		ui.Hint("Games count from 0, and A starts the even ones. Look-ahead is thousands of times slower, so give it few games."))
}

func (s *state) playerChoice(of side, label string) ui.Node {
	var choices []ui.Choice
	for _, player := range players {
		choices = append(choices, ui.Choice{Label: playerLabels[player], Click: action.OnClick(s, setPlayer{of, player}), Chosen: player == s.Form.Players[of]})
	}
	return ui.Field(label, ui.Segmented(label, choices...))
}

func (s *state) resultPanel() ui.Node {
	r := s.match.Answer
	return ui.Panel("Result", ui.TestID("result"),
		h.P(h.Span(h.Class("price"), g.Textf("%.1f%%", 100*r.WinRateA)), g.Textf(" of %s won by A", ui.Few(r.Games, "game"))),
		h.P(g.Textf("The 95%% interval is %.1f%% to %.1f%%. A has %s and B %s, with %s. A game lasts %.1f turns on average.",
			100*r.Wilson95[0], 100*r.Wilson95[1], ui.Few(r.WinsA, "win"), ui.Few(r.WinsB, "win"), ui.Few(r.Draws, "draw"), r.MeanTurns)),
		g.If(len(r.Unused) > 0, g.Group{
			ui.Hint("This text is modelled, but no game used it:"),
			ui.FirstFew(s.Folds, "unused", 2, r.Unused, "fields", func(line duel.DeckLine) ui.Node {
				return lineItem(strings.ToUpper(line.Deck)+": "+line.Code, line.Text)
			}),
		}),
		ui.Actions(ui.DownloadButton(action.OnClick(s, downloadResult{}), g.Text("Download the result"))))
}

func (s *state) checkPanels() ui.Node {
	return h.Div(h.Class("tiles pairs"), s.checkPanel("Deck A", s.checks.Answer.A), s.checkPanel("Deck B", s.checks.Answer.B))
}

func (s *state) checkPanel(title string, check duel.Check) ui.Node {
	verdict := h.Span(h.Class("chip bonus"), g.Text("Legal"))
	if !check.Legal {
		verdict = h.Span(h.Class("chip over"), g.Text("Illegal, so it cannot play"))
	}
	return ui.Panel(title, ui.TestID("check"),
		h.P(verdict, g.Textf(" Cards: %d. Climaxes: %d.", check.Cards, check.Climaxes)),
		g.Map(check.Violations, func(violation duel.Violation) ui.Node {
			return h.P(h.Class("notice error"), h.Role("alert"), g.Text(strings.ToUpper(violation.Message[:1])+violation.Message[1:]+"."))
		}),
		g.If(len(check.Unmodelled) == 0, ui.Hint("All of its text is modelled.")),
		g.If(len(check.Unmodelled) > 0, g.Group{
			ui.Hint("Its cards play without this text:"),
			ui.FirstFew(s.Folds, title, 2, check.Unmodelled, "fields", func(line duel.Unmodelled) ui.Node {
				return lineItem(line.Code, line.Text)
			}),
		}))
}

func lineItem(label, text string) ui.Node { return h.Li(h.Small(h.B(g.Text(label)), g.Text(" "+text))) }

func (s *state) advicePanel() ui.Node {
	return ui.Panel("Advice", ui.TestID("advice"),
		g.If(!s.hasPosition(), ui.Hint("Choose a position file to get advice. The sample shows its form.")),
		g.If(s.showsSample(), ui.Hint("In the sample position, A is to attack with a character that faces a stronger one.")),
		ui.Progress(s.advice, "Thinking"),
		g.Iff(s.advice.Answer != nil, func() ui.Node { return g.Map(*s.advice.Answer, opinionLine) }),
		h.P(ui.Control(action.OnClick(s, downloadSamplePosition{}), h.Class("link"), g.Text("Download the sample position"))))
}

func opinionLine(o opinion) ui.Node {
	return h.P(h.B(g.Text(playerLabels[o.Player]+": ")), g.Text(o.Reason))
}

func greedyRules() ui.Node {
	var rules g.Group
	for i, rule := range duel.GreedyRules() {
		rules = append(rules, h.P(h.B(g.Textf("Rule %d: ", i+1)), g.Text(rule+".")))
	}
	return rules
}

func (s *state) replayPanel() ui.Node {
	settings, _ := s.Form.read()
	return ui.Panel(fmt.Sprint("Replay of game ", settings.Replay), ui.TestID("replay"),
		ui.Hint("A note such as “rule 4” names the rule by which Greedy chose that action."),
		s.Folds.Fold("rules", g.Text("Greedy’s rules"), greedyRules),
		h.Div(g.Map(s.match.Answer.Log, func(turn duel.Turn) ui.Node {
			return s.Folds.Fold(fmt.Sprint("turn-", turn.Number), g.Text(turn.Heading()), func() ui.Node {
				return h.Ol(h.Class("events"), g.Map(turn.Events, func(event string) ui.Node { return h.Li(g.Text(event)) }))
			})
		})))
}
