applications:
  city_magazine:
    category: content
    subcategory: news
    family: publishing
    brands: [The Lamplighter, Harbour Review]
    tagline: Stories from the streets you walk
    about: A city magazine written by its readers. Writers draft and submit, editors decide what runs, and every comment is read before it appears.
    picture: city
    member: Writer
    staff: Editor
    entities:
      stories:
        one: story
        many: Stories
        title: Headline
        text: Body
        files: Illustration
        made_by: member
        picture: city
        fields: {Section: {kind: choice, options: [Transport, Culture, Neighbourhoods]}}
        records:
          - {title: The last night ferry, text: We rode with the crew who take the city home., values: [Transport], picture: ship, state: Published, by: other}
          - {title: A theatre in a car park, text: Level four now seats two hundred., values: [Culture], picture: stage, state: Published}
          - {title: Who waters the rooftops, text: Meet the gardeners above the ninth floor., values: [Neighbourhoods], picture: plant, state: Published, by: other}
          - {title: Trams return to Mill Street, text: The old rails were under the tar all along., values: [Transport], picture: train}
          - {title: Inside the print works, text: The presses have stopped but the artists have come., values: [Culture], picture: factory, state: In review, by: other}
          - {title: One stairwell and nine languages, text: A block that shares its recipes., values: [Neighbourhoods], picture: apartments, state: In review}
    trial: {title: Swimming at the old docks, text: The water is finally clean enough., values: [Neighbourhoods]}
    renamed: A lido where cranes stood
    flows:
      comments:
        shown: Thanks to everyone who sent in memories.
        typed: My grandfather worked that crossing.
        held: Cheap watches for sale on my profile.
      states:
        states: [Draft, In review, Published]
        public: [Published]
        note: The second half needs a source.
        moves:
          Send to the editor: {at: Draft, to: In review, by: owner}
          Publish: {at: In review, to: Published}
          Ask for changes: {at: In review, to: Draft, needs: note}
