applications:
  recipe_club:
    category: content
    subcategory: community
    family: community
    brands: [Ladle Club, Second Helpings]
    tagline: Recipes that people really cook
    about: A club where home cooks share recipes, recommend the ones that worked and leave tips for the next person.
    points:
      Tried at home: Every recipe comes from a member's kitchen.
      Ranked by cooks: One recommendation each, so favourites rise.
      Better with tips: Swaps and short cuts sit under each recipe.
    picture: bowl
    member: Cook
    staff: Host
    entities:
      recipes:
        one: recipe
        many: Recipes
        title: Dish
        text: Method
        files: Photo of the dish
        made_by: member
        picture: dish
        fields: {Course: {kind: choice, options: [Supper, Pudding, Drink]}, Minutes: {kind: number}}
        records:
          - {title: Miso noodle soup, text: Whisk the paste in off the heat., values: [Supper, 20], picture: bowl, by: other}
          - {title: Black bean burgers, text: Chill the patties so that they hold., values: [Supper, 35], picture: burger}
          - {title: Sunken plum cake, text: Press the fruit in and let the batter rise round it., values: [Pudding, 70], picture: cake, by: other}
          - {title: Pan pizza for two, text: Start on the hob and finish under the grill., values: [Supper, 25], picture: pizza}
          - {title: Cardamom cold brew, text: Steep overnight and strain twice., values: [Drink, 10], picture: coffee, by: staff}
          - {title: Rhubarb fizz, text: Simmer a syrup and top it with soda., values: [Drink, 15], picture: drink, by: other}
    trial: {title: Baked rice custard, text: Low oven and plenty of nutmeg., values: [Pudding, 90]}
    renamed: Saffron milk dessert
    flows:
      votes: {action: Recommend, undo: Withdraw recommendation, count: Recommendations, page: Club favourites}
      comments: {noun: tip, shown: White paste is milder than red., typed: A soft egg on top makes it a meal.}
