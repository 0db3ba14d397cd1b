package handicap

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const optionsSection = "PQBOOST"

// Options are those of pqboost.cfg, under the same names. A switch is 0 or 1.
// Start from [DefaultOptions], because the zero value is out of range.
type Options struct {
	// EnableSecurity has [AfterHost] put the host's own rates back.
	EnableSecurity int
	// A battleship has BeamsRequired beams, or BaysRequired bays or tubes.
	BeamsRequired, BaysRequired int
	// RelativePower is the exponent of each mass. A higher one singles out the leader.
	RelativePower float64
	// EnableESBandFCB adds the engine shield bonus and the Fed combat bonus to masses.
	EnableESBandFCB int
	// AllianceGameMode counts a share of each ally's strength against a player.
	AllianceGameMode int
	// The factors weigh the levels of an alliance.
	ShipFactor, PlanetFactor, MinefieldFactor, CombatFactor, VisionFactor float64
	// ShowRanking sends nothing (0), one's own rank (1), all ranks (2), or all masses too (3).
	ShowRanking         int
	ShowTotalBattlemass int
	// RankinglistInterval is the number of turns from one ranking to the next.
	RankinglistInterval int
}

// DefaultOptions returns the options of a game without a pqboost.cfg.
func DefaultOptions() Options {
	return Options{
		EnableSecurity: 1, BeamsRequired: 5, BaysRequired: 3, RelativePower: 2, RankinglistInterval: 1,
		ShipFactor: 0.4, PlanetFactor: 0.2, MinefieldFactor: 0.3, CombatFactor: 0.4, VisionFactor: 0.2,
	}
}

// A setting points at one option, which is either whole or real.
type setting struct {
	name        string
	whole       *int
	real        *float64
	least, most float64
}

const unbounded = math.MaxFloat64

func (o *Options) settings() []setting {
	return []setting{
		{name: "EnableSecurity", whole: &o.EnableSecurity, most: 1},
		{name: "BeamsRequired", whole: &o.BeamsRequired, most: unbounded},
		{name: "BaysRequired", whole: &o.BaysRequired, most: unbounded},
		{name: "RelativePower", real: &o.RelativePower, least: 1, most: unbounded},
		{name: "EnableESBandFCB", whole: &o.EnableESBandFCB, most: 1},
		{name: "AllianceGameMode", whole: &o.AllianceGameMode, most: 1},
		{name: "ShipFactor", real: &o.ShipFactor, most: 1},
		{name: "PlanetFactor", real: &o.PlanetFactor, most: 1},
		{name: "MinefieldFactor", real: &o.MinefieldFactor, most: 1},
		{name: "CombatFactor", real: &o.CombatFactor, most: 1},
		{name: "VisionFactor", real: &o.VisionFactor, most: 1},
		{name: "ShowRanking", whole: &o.ShowRanking, most: 3},
		{name: "ShowTotalBattlemass", whole: &o.ShowTotalBattlemass, most: 1},
		{name: "RankinglistInterval", whole: &o.RankinglistInterval, least: 1, most: 255},
	}
}

func (s setting) text() string {
	if s.whole != nil {
		return strconv.Itoa(*s.whole)
	}
	return strconv.FormatFloat(*s.real, 'g', -1, 64)
}

func (s setting) set(text string) error {
	if s.whole != nil {
		if number, err := strconv.Atoi(text); err == nil && s.allows(float64(number)) {
			*s.whole = number
			return nil
		}
	} else if number, err := strconv.ParseFloat(text, 64); err == nil && s.allows(number) {
		*s.real = number
		return nil
	}
	return fmt.Errorf("%s is %.40q, but must be %s", s.name, text, s.wanted())
}

func (s setting) allows(number float64) bool { return number >= s.least && number <= s.most }

func (s setting) wanted() string {
	bounds := fmt.Sprintf("from %g to %g", s.least, s.most)
	if s.most == unbounded {
		bounds = fmt.Sprintf("of %g or more", s.least)
	}
	switch {
	case s.real != nil:
		return "a number " + bounds + ", with a point before any decimals"
	case s.most == 1:
		return "0 or 1"
	}
	return "a whole number " + bounds
}

func (o *Options) setting(name string) (s setting, known bool) {
	settings := o.settings()
	i := slices.IndexFunc(settings, func(s setting) bool { return strings.EqualFold(s.name, name) })
	if i < 0 {
		return s, false
	}
	return settings[i], true
}

// Differences returns the names of the options that have another value in other.
func (o Options) Differences(other Options) (names []string) {
	for _, s := range o.settings() {
		if s.text() != other.Get(s.name) {
			names = append(names, s.name)
		}
	}
	return names
}

// Get returns an option's value as pqboost.cfg spells it, or "" for an unknown name.
func (o Options) Get(name string) string {
	if s, known := o.setting(name); known {
		return s.text()
	}
	return ""
}

// Set changes an option, unless the value is bad. The name's case is ignored.
func (o *Options) Set(name, value string) error {
	if s, known := o.setting(name); known {
		return s.set(strings.TrimSpace(value))
	}
	return fmt.Errorf("%.40q is not an option", name)
}

func (o Options) check() error {
	for _, s := range o.settings() {
		if err := s.set(s.text()); err != nil {
			return err
		}
	}
	return nil
}

// String returns a pqboost.cfg with these options.
func (o Options) String() string {
	var text strings.Builder
	fmt.Fprintln(&text, "%", optionsSection)
	for _, s := range o.settings() {
		fmt.Fprintln(&text, s.name, "=", s.text())
	}
	return text.String()
}

// ParseOptions reads a pqboost.cfg, which errors call by that name. UTF-16 needs
// a byte order mark. Any encoding that extends ASCII works as it is.
func ParseOptions(name string, content []byte) (Options, error) {
	config := file{name: name}
	var err error
	config.content, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), content)
	if err != nil {
		return Options{}, config.errorf("%w", err)
	}
	options, started, lines := DefaultOptions(), false, map[string]int{}
	for s := range statements(config) {
		key := strings.ToLower(s.name)
		switch {
		case !started && s.is(sectionStart, optionsSection):
			started = true
		case !started:
			return Options{}, s.errorf("the file must start with the header %% %s", optionsSection)
		case s.kind != assignment:
			return Options{}, s.errorf("%.40q is not of the form Name = value", s.name)
		case lines[key] != 0:
			return Options{}, s.errorf("%s is repeated from line %d", s.name, lines[key])
		default:
			if err := options.Set(s.name, s.value); err != nil {
				return Options{}, s.errorf("%w", err)
			}
			lines[key] = s.number
		}
	}
	if !started {
		return Options{}, config.errorf("the file lacks the header %% %s", optionsSection)
	}
	return options, nil
}
