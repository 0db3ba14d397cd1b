package handicap

import "fmt"

const (
	// alienOwner is PHost's slot for the ships of add-ons.
	alienOwner   = Players + 1
	fedRace      = 1
	fedBonusMass = 50
)

type fleet struct{ ships, battleships, battlemass int }

// A census is every player's fleet.
type census struct {
	fleets   [Players]fleet
	warnings []string
}

// A scale weighs ships.
type scale struct {
	options                 Options
	rules                   combatRules
	hullMasses, engineCosts []int
}

func readScale(files gameFiles, settings hostSettings, options Options) (s scale, err error) {
	s.options = options
	s.hullMasses, err = readNeeded(files, hullsFile, parseHullMasses)
	if err != nil || options.EnableESBandFCB == 0 {
		return s, err
	}
	s.rules, err = settings.combatRules()
	if err == nil && s.rules.shieldBonus {
		s.engineCosts, err = readNeeded(files, enginesFile, parseEngineCosts)
	}
	return s, err
}

func (s scale) parseCensus(f file) (c census, err error) {
	ships, err := parseShips(f)
	if err != nil {
		return c, err
	}
	for _, ship := range ships {
		if ship.owner == alienOwner {
			c.warnings = append(c.warnings, fmt.Sprintf("%s, record %d: the ship is skipped, because its owner is %d", f.name, ship.id, alienOwner))
		} else if err := s.add(&c.fleets, ship); err != nil {
			return c, fmt.Errorf("%s, record %d: %w", f.name, ship.id, err)
		}
	}
	return c, nil
}

func (s scale) add(fleets *[Players]fleet, ship ship) error {
	if ship.owner > Players {
		return fmt.Errorf("the owner is %d, which is above %d", ship.owner, alienOwner)
	}
	mass, err := lookUp(s.hullMasses, "hull", ship.hull)
	if err != nil {
		return err
	}
	owner := ship.owner - 1
	fleets[owner].ships++
	if ship.beams < s.options.BeamsRequired && max(ship.bays, ship.tubes) < s.options.BaysRequired {
		return nil
	}
	if s.rules.shieldBonus {
		cost, err := lookUp(s.engineCosts, "engine", ship.engine)
		if err != nil {
			return err
		}
		mass += cost * s.rules.shieldPercent[owner] / 100
	}
	if s.rules.fedBonus && s.rules.race[owner] == fedRace {
		mass += fedBonusMass
	}
	fleets[owner].battleships++
	fleets[owner].battlemass += mass
	return nil
}

func lookUp(table []int, part string, id int) (int, error) {
	if id < 1 || id > len(table) {
		return 0, fmt.Errorf("the %s is %d, but must be from 1 to %d", part, id, len(table))
	}
	return table[id-1], nil
}
