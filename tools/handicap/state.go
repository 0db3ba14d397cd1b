package handicap

// A state is all that the rates are made from.
type state struct {
	census
	config   hostConfig
	settings hostSettings
	turn     int
	names    [Players]string
	active   [Players]bool
	offers   offers
}

// readState reads only the files that the options call for.
func readState(files gameFiles, options Options) (s state, err error) {
	s.config, err = readNeeded(files, configFile, parseHostConfig)
	if err != nil {
		return s, err
	}
	shipList, err := files.optional(shipListFile)
	if err != nil {
		return s, err
	}
	s.settings = newHostSettings(s.config.file, shipList)
	scale, err := readScale(files, s.settings, options)
	if err != nil {
		return s, err
	}
	s.census, err = readNeeded(files, shipsFile, scale.parseCensus)
	if err != nil {
		return s, err
	}
	s.turn, err = readOptional(files, turnFile, parseTurn)
	if err != nil {
		return s, err
	}
	s.names, err = readOptional(files, namesFile, parseNames)
	if err != nil {
		return s, err
	}
	s.active, err = readOptional(files, activeFile, parseActive)
	if err != nil {
		return s, err
	}
	if options.AllianceGameMode == 1 {
		s.offers, err = readNeeded(files, alliancesFile, parseOffers)
	}
	return s, err
}

func (s *state) report(options Options, phase Phase) Report {
	r := Report{
		Turn: s.turn, Phase: phase, Options: options,
		Messages: []Message{}, ChangedFiles: []string{}, Warnings: []string{},
	}
	r.Warnings = append(r.Warnings, s.settings.queueWarnings()...)
	r.Warnings = append(r.Warnings, s.warnings...)
	for i, fleet := range s.fleets {
		r.TotalBattlemass += fleet.battlemass
		r.Players[i] = Player{
			Number: i + 1, Name: s.names[i], Ships: fleet.ships, Battleships: fleet.battleships, Battlemass: fleet.battlemass,
			Rank: s.rank(i), OldRate: s.config.rates[i], Allies: s.offers.allies(i, s.active, options),
		}
	}
	r.rate()
	return r
}

func (s *state) rank(i int) *int {
	if !s.active[i] {
		return nil
	}
	rank := 1
	for j, other := range s.fleets {
		if s.active[j] && other.battlemass > s.fleets[i].battlemass {
			rank++
		}
	}
	return &rank
}
