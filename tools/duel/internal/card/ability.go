package card

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"
)

// Patterns see a line in lower case, without its reminder text and its full stop.
var (
	reminder = lazily(`\([^()]*\)\.?$|^\(?【(comeback|draw|pool|gate|return|treasure|shot|choice|standby)】:?(whenthiscardtriggers|duringthisturn,when).*`)

	flatAssist  = wholeLine(assist + `\+# power`)
	levelAssist = wholeLine(assist + `\+x power\. x is equal to # multiplied by that character['’]s level`)
	backup      = wholeLine(`【act】【counter】 backup #, level # \[(?:\(#\) &?)? put ` + thisCard + ` from your hand into your waiting room\]`)
	handEncore  = wholeLine(`【auto】 encore \[put a character from your hand into your waiting room\]`)

	continuousClimax = wholeLine(`【cont】` + allYours + `gets? (?:\+# power and)? \+# soul`)
	singleClimax     = wholeLine(placed + `draw a card, choose one of your characters, and that character gets \+# power and \+# soul until end of turn`)
	stockClimax      = wholeLine(placed + `put the top card of your deck into your stock, and` + allYours + `gets? \+# soul until end of turn`)

	copyLimit = wholeLine(`【cont】 you (?:can|may) (?:put|have) (?:any number of|up to #) cards with the same card name as this card in(?:to)? your deck`)
)

const (
	thisCard = `this (?:card|character)`
	allYours = `all (?:of|if) your characters`
	assist   = `【cont】 assist` + allYours + `in front of` + thisCard + `gets?`
	placed   = `【auto】 when this card is placed on your climax area from (?:your)? hand,`
)

// wholeLine compiles a pattern in which # is a number and spaces do not count.
func wholeLine(pattern string) func() *regexp.Regexp {
	return lazily("^" + strings.NewReplacer(" ", "", "#", `(\d{1,5})`).Replace(pattern) + "$")
}

// lazily compiles a pattern on first use, so that the other commands start sooner.
func lazily(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// numbers returns nil unless the line matches. A number that is left out is 0.
func numbers(pattern func() *regexp.Regexp, line string) []int {
	groups := pattern().FindStringSubmatch(line)
	if groups == nil {
		return nil
	}
	found := make([]int, len(groups)-1)
	for i, digits := range groups[1:] {
		found[i], _ = strconv.Atoi(digits)
	}
	return found
}

// Tidy normalises a text's widths and spacing.
func Tidy(text string) string { return strings.Join(strings.Fields(norm.NFKC.String(text)), " ") }

// AddAbility takes one line of the card's text. The card's Type must be set.
func (c *Card) AddAbility(text string) {
	text = Tidy(text)
	line := strings.ToLower(strings.ReplaceAll(text, " ", ""))
	line = strings.TrimSuffix(reminder().ReplaceAllString(line, ""), ".")
	if line == "" || line == "-" || c.Type == Character && c.addCharacterAbility(line) || c.Type == Climax && c.addClimaxAbility(line) {
		return
	}
	if n := numbers(copyLimit, line); n != nil {
		c.CopyLimit = n[0]
		if c.CopyLimit == 0 {
			c.CopyLimit = math.MaxInt
		}
	}
	c.Unmodelled = append(c.Unmodelled, text)
}

func (c *Card) addCharacterAbility(line string) bool {
	if n := numbers(flatAssist, line); n != nil {
		c.Assist.Flat += n[0]
	} else if n := numbers(levelAssist, line); n != nil {
		c.Assist.PerLevel += n[0]
	} else if n := numbers(backup, line); n != nil && c.Backup.Power == 0 {
		c.Backup = Backup{Power: n[0], Level: n[1], Cost: n[2]}
	} else if handEncore().MatchString(line) {
		c.HandEncore = true
	} else {
		return false
	}
	return true
}

func (c *Card) addClimaxAbility(line string) bool {
	if n := numbers(continuousClimax, line); n != nil {
		c.Continuous = Boost{c.Continuous.Power + n[0], c.Continuous.Soul + n[1]}
	} else if n := numbers(singleClimax, line); n != nil && c.Single == (Boost{}) {
		c.Single = Boost{n[0], n[1]}
	} else if n := numbers(stockClimax, line); n != nil && c.StockSoul == 0 {
		c.StockSoul = n[0]
	} else {
		return false
	}
	return true
}

// AddIcon takes one of the card's trigger icons.
func (c *Card) AddIcon(text string) {
	icon := Icon(strings.ToUpper(strings.ReplaceAll(Tidy(text), " ", "")))
	if slices.Contains([]Icon{Soul, Draw, Pool, Comeback, Gate, Return, Treasure, Shot, Choice, Standby}, icon) {
		c.Icons = append(c.Icons, icon)
	} else if icon != "" && icon != "-" {
		c.Unmodelled = append(c.Unmodelled, "Trigger icon "+string(icon))
	}
}
