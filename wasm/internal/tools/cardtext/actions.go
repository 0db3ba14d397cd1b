package cardtext

type setTask struct{ task task }

func (a setTask) Do(s *state) {
	s.Form.Task = a.task
	s.Edited()
}

type toggle struct{ option option }

func (a toggle) Do(s *state) {
	s.Form.On[a.option] = !s.Form.On[a.option]
	s.Edited()
}

type setEncoding struct{}

func (setEncoding) Do(s *state, name string) {
	s.Form.Encoding = name
	s.Edited()
}

type setFields struct{}

func (setFields) Do(s *state, text string) {
	s.Form.Fields = text
	s.Edited()
}

type setSeed struct{}

func (setSeed) Do(s *state, text string) {
	s.Form.Seed = text
	s.Edited()
}

type showMore struct{}

func (showMore) Do(s *state) {
	s.shown += pageSize
	s.update()
}

type download struct{ file fileName }

func (a download) Do(s *state) { s.downloads.Add(writeSettings{Form: s.Form, File: a.file}) }
