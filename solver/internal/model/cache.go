package model

import (
	"slices"
	"sync/atomic"

	"supportdeck/dataset"
	"supportdeck/solver/internal/query"
)

// latestCatalog is the catalog of the latest query. The next mostly draws on the same
// cards, and preparing those anew would take longer than most searches do. A catalog
// knows nothing of skills, levels or caps, and so holds no answer.
var latestCatalog atomic.Pointer[keptCatalog]

// A keptCatalog has a copy of all that its catalog was made from. So it is never stale,
// even if a caller changes a set or a collection in place.
type keptCatalog struct {
	catalog *Catalog
	cards   []dataset.Card
	// query has only the fields that a catalog depends on.
	query query.Query
}

// sharedCatalog is newCatalog, but reuses the latest if that has the same cards.
func sharedCatalog(set *dataset.Set, q *query.Query) (*Catalog, error) {
	if kept := latestCatalog.Load(); kept != nil && sameCards(set, q, &kept.query) && slices.Equal(set.Cards, kept.cards) {
		reused := *kept.catalog
		reused.Set = set.Without(reused.Excluded) // for its skills, which may have changed
		return &reused, nil
	}
	c, err := newCatalog(set, q)
	if err != nil {
		return nil, err
	}
	latestCatalog.Store(&keptCatalog{c, slices.Clone(set.Cards), cardFields(set, q)})
	return c, nil
}

// cardFields returns a copy of the fields that sameCards compares.
func cardFields(set *dataset.Set, q *query.Query) query.Query {
	fields := query.Query{
		MinRarity: q.MinRarity, MaxRarity: q.MaxRarity,
		Exclude: query.Excluded(q, set), Obtain: slices.Clone(q.Obtain), Evolve: slices.Clone(q.Evolve),
	}
	if q.Collection != nil {
		fields.Collection = &dataset.Collection{Holdings: slices.Clone(q.Collection.Holdings)}
	}
	return fields
}

// sameCards reports whether two queries of one set have the same catalog.
func sameCards(set *dataset.Set, a, b *query.Query) bool {
	return a.MinRarity == b.MinRarity && a.MaxRarity == b.MaxRarity &&
		slices.Equal(query.Excluded(a, set), query.Excluded(b, set)) && slices.Equal(a.Obtain, b.Obtain) && slices.Equal(a.Evolve, b.Evolve) &&
		sameCollection(a.Collection, b.Collection)
}

func sameCollection(a, b *dataset.Collection) bool {
	return a == b || a != nil && b != nil && slices.Equal(a.Holdings, b.Holdings)
}
