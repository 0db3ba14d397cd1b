package main

import (
	"fmt"
	"strings"

	"supportdeck/tools/duel"
)

func (a *app) printDuel(result duel.Result) error {
	if a.format == jsonFormat {
		return a.printJSON(result)
	}
	sections := []section{{fmt.Sprintf("A (%s) against B (%s), seed %d", result.Players[0], result.Players[1], result.Seed), [][]string{
		{"Games", fmt.Sprint(result.Games)},
		{"A wins", fmt.Sprint(result.WinsA)},
		{"B wins", fmt.Sprint(result.WinsB)},
		{"Draws", fmt.Sprint(result.Draws)},
		{"A's win rate", fmt.Sprintf("%.2f%% (95%% interval: %.2f%% to %.2f%%)", 100*result.WinRateA, 100*result.Wilson95[0], 100*result.Wilson95[1])},
		{"Mean turns", fmt.Sprintf("%.1f", result.MeanTurns)},
	}}, unmodelledSection(result.Unmodelled), linesSection("Modelled text that no game used", result.Unused)}
	for _, turn := range result.Log {
		told := section{heading: turn.Heading()}
		for _, event := range turn.Events {
			told.rows = append(told.rows, []string{event})
		}
		sections = append(sections, told)
	}
	if result.Log != nil {
		sections = append(sections, greedyRulesSection())
	}
	return a.printSections(sections...)
}

func greedyRulesSection() section {
	rules := section{heading: "Greedy's rules, which the log cites"}
	for i, rule := range duel.GreedyRules() {
		rules.rows = append(rules.rows, []string{fmt.Sprint("Rule ", i+1), rule})
	}
	return rules
}

func (a *app) printDuelCheck(check duel.Check) error {
	if a.format == jsonFormat {
		return a.printJSON(check)
	}
	verdict, violations := "The deck is legal", section{heading: "Violations"}
	for _, violation := range check.Violations {
		verdict = "The deck is illegal"
		violations.rows = append(violations.rows, []string{violation.Rule, violation.Message})
	}
	counts := [][]string{{"Cards", fmt.Sprint(check.Cards)}, {"Climaxes", fmt.Sprint(check.Climaxes)}}
	return a.printSections(section{verdict, counts}, violations, unmodelledSection(check.Unmodelled))
}

func (a *app) printDuelCoverage(coverage duel.Coverage) error {
	if a.format == jsonFormat {
		return a.printJSON(coverage)
	}
	played := coverage.Lines - len(coverage.Unmodelled)
	modelled := fmt.Sprint(played)
	if coverage.Lines > 0 {
		modelled += fmt.Sprintf(" (%.1f%%)", 100*float64(played)/float64(coverage.Lines))
	}
	counts := section{"Coverage", [][]string{{"Cards", fmt.Sprint(coverage.Cards)}, {"Lines", fmt.Sprint(coverage.Lines)}, {"Modelled", modelled}}}
	faults, unmodelled := section{heading: "Records that no deck can use"}, unmodelledSection(nil)
	for _, fault := range coverage.Faults {
		faults.rows = append(faults.rows, []string{fault})
	}
	for _, line := range coverage.Unmodelled {
		unmodelled.rows = append(unmodelled.rows, []string{line.Code, line.Text})
	}
	unknown := section{heading: "Modelled text with a name that no card of these files has"}
	for _, line := range coverage.UnknownNames {
		unknown.rows = append(unknown.rows, []string{line.Code, line.Text})
	}
	return a.printSections(counts, faults, unmodelled, unknown)
}

func (a *app) printDuelAdvice(advice duel.Advice) error {
	if a.format == jsonFormat {
		return a.printJSON(advice)
	}
	heading := strings.TrimSpace("Advice: " + advice.Action.Type + " " + strings.Join(advice.Action.Cards, ", "))
	return a.printSections(section{heading, [][]string{{advice.Reason}}}, unmodelledSection(advice.Unmodelled))
}

func unmodelledSection(lines []duel.Unmodelled) section {
	return linesSection("Unmodelled text, which the cards play without", lines)
}

func linesSection(heading string, lines []duel.DeckLine) section {
	listed := section{heading: heading}
	for _, line := range lines {
		listed.rows = append(listed.rows, []string{line.Deck, line.Code, line.Text})
	}
	return listed
}
