# A regional supplier of electricity, gas and water.
brands: [Rivermark Energy, Northgrid, Clearwell Water, Brightvale Power, Tri-County Light, Millrace Utility, Evenflow, Hearthline]
about:
  - We supply electricity, gas and clean water to homes and businesses across the valley and the coast.
  - A publicly owned utility that keeps the lights on and the taps running, and reinvests what it earns.
nav: [Tariffs, My account, Outages, Moving home, Save energy, Business, Safety]
actions: [Pay my bill, Report an outage, Send a reading, Compare tariffs]
item_action: Choose tariff
search: Search help and services
notices:
  - Planned work will affect Mill Lane on Tuesday morning
  - If you smell gas, leave the building and call us
  - Winter support payments are open for applications
heroes:
  - Power and water that you can count on | Our crews look after nine thousand miles of cable and pipe, in every kind of weather.
  - A bill that makes sense | See what you used each day, what it cost and what next month is likely to bring.
  - Moving home takes five minutes | Give us the date and a meter reading, and everything will be on when you arrive.
  - Cheaper when the wind blows | Run the washing or charge the car at quiet times, and pay up to half as much.
  - Struggling to pay? Talk to us early | We can spread the cost, check for grants and make sure that you stay connected.
item_headings: [Our tariffs, Plans for your home, Ways to save]
categories: [Electricity, Gas, Water, Solar, Business]
items:
  - Standard Variable | Follows the market each quarter, with no fee for leaving. | Electricity | No contract | lamp | 70-120
  - Two-year Fixed | The same unit price until the end of your term. | Electricity | 24 months | house | 75-125
  - Overnight Driver | Six cheap hours each night for charging an electric car. | Electricity | Smart meter | car | 60-110
  - Home Heating | Gas with equal payments, so that winter brings no shock. | Gas | 12 months | interior | 55-105
  - Boiler Care | A yearly service and unlimited repairs by our own engineers. | Gas | Parts included | factory | 14-26
  - Metered Water | Pay for what you use, with an alert if we suspect a leak. | Water | Read monthly | bottle | 22-44
  - Garden Supply | A second meter, so that watering carries no sewer charge. | Water | Seasonal | plant | 8-18
  - Rooftop Export | We buy the power that your panels make and you do not use. | Solar | Paid quarterly | apartments | 4-9
  - Community Solar Share | Own part of a local array without touching your roof. | Solar | 1 kW share | fields | 12-28
  - Small Business Saver | One account for power and water at up to five premises. | Business | Single bill | city | 140-320
price_unit: a month
features:
  - Outage alerts | We send a message when supply fails, and again with a repair time. | bell
  - Daily usage | A smart meter shows where the money goes, down to the half hour. | chart
  - Extra care register | People who rely on medical equipment are contacted and reconnected first. | heart
  - Cleaner supply | Two thirds of our electricity now comes from wind, sun and rivers. | leaf
  - Tested water | Samples are taken every day, and the results for your street are public. | check
  - Local call centre | Your call is answered in the region, usually in under a minute. | phone
articles:
  - What to do in the first hour of a power cut | Check the trip switch, keep the freezer shut and look in on your neighbours. | lamp
  - Protecting your pipes before the frost | A few lengths of foam cost less than an hour of a plumber's time. | house
  - Work begins on the eastern reservoir | The new basin will hold enough for ninety dry days when it opens. | mountains
  - Which appliances really use the most | Anything that makes heat matters, and the phone charger hardly matters at all. | chart
  - Why we trim trees near power lines | Branches cause a third of all faults, and most of those in storms. | forest
  - How to recognise one of our staff | Everybody carries a card, and will gladly wait while you ring to check. | person
stories:
  - head: The night that the storm took down forty lines | By morning sixty thousand homes were dark, and by the next evening all but two hundred were back. | forest
    body:
      - Before the wind | Forecasts gave us two days, which was enough to bring in crews from the south and move generators to care homes. Everybody on the extra care register had a call before the first gust.
      - Finding the faults | Switches on the network rerouted power to half of the homes within minutes. The rest needed people, who walked the lines by torchlight and cut their way along blocked lanes.
      - What we learned | The villages that waited longest are all fed by one wooded spur. That line is going underground this summer, three years earlier than we had planned.
stats:
  - 1.2M | Homes supplied
  - 99.98% | Supply reliability
  - 67% | Renewable power
  - 9,000 | Miles of network
  - 48 sec | To answer calls
metrics: [Meter readings, Open outages, Repairs finished, New connections, Bills issued, Leaks reported]
quotes:
  - The text said that power would be back by four, and the kettle came on at ten to.
  - They noticed a leak under our drive before we did, and cancelled the extra charge.
  - When I lost my job they set up a plan in one call, with no lecture.
faq:
  - Why is my bill higher than usual? | It may follow an estimate or a cold month. Send a reading and we will correct it at once.
  - How do I read my meter? | Write down the digits from left to right, and leave out any that are red.
  - Who is responsible for the pipe to my house? | We look after it as far as your boundary, and can help with repairs beyond that.
  - Can I get a smart meter? | Yes, free of charge. Fitting takes about an hour, with the supply off for half of it.
  - Am I paid for a long outage? | After twelve hours a credit is added to your account without your having to ask.
steps:
  - Find your address | We show the meters and tariffs for your home.
  - Choose a tariff | Compare yearly costs based on your own usage.
  - Send a reading | A photograph of the meter is all that we need.
  - We do the rest | Your supply carries on without any interruption.
forms:
  - Apply for a new connection | Tell us about the site and the date that you need supply, and we will send a quotation.
  - Join the extra care register | Let us know who in your home would need help first if the supply failed.
plans:
  - Basic | For paying as you go
  - Budget | For equal payments all year
  - Total care | For supply with repairs included
perks: [Online bills, Usage alerts, Equal payments, A yearly safety check, Pipe and wiring cover, Same-day repairs]
roles: [Network engineer, Water quality scientist, Customer adviser, Line technician]
