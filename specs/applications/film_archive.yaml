applications:
  film_archive:
    category: content
    subcategory: media
    family: lending
    brands: [Reel Commons, The Picture Vault]
    tagline: Films you cannot stream anywhere
    about: An archive that lends single copies of rare films to its members, and publishes their notes once a curator has read them.
    picture: film
    member: Viewer
    staff: Curator
    entities:
      films:
        one: film
        many: Collection
        text: Synopsis
        files: Poster
        picture: film
        fields: {Genre: {kind: choice, options: [Documentary, Drama, Concert]}, Running minutes: {kind: number}}
        records:
          - {title: Salt and Diesel, text: One winter aboard a trawler., values: [Documentary, 84], picture: ship}
          - {title: The Quiet Platform, text: Two strangers miss the same train., values: [Drama, 102], picture: train}
          - {title: Live at the Corn Exchange, text: A brass band's farewell night., values: [Concert, 76], picture: stage}
          - {title: Dry Season, text: A family waits for the well digger., values: [Drama, 118], picture: desert}
          - {title: Shift Change, text: The final week of a steel mill., values: [Documentary, 91], picture: factory}
          - {title: Songs for Timber, text: A choir performs among the pines., values: [Concert, 58], picture: forest}
    trial: {title: Paper Lanterns, text: A night market through a child's eyes., values: [Drama, 95]}
    renamed: Festival of Embers
    flows:
      lending: {limit: 1, action: Check out this copy, page: On my shelf, desk: Copies out}
      comments:
        noun: note
        shown: This print was restored from the negative.
        typed: The storm sequence is worth it alone.
        held: Message me for pirated copies.
