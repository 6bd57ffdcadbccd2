# Each domain's page types (from page_types.yaml), with their weights.
ecommerce: {pages: {landing: 1}}
saas: {pages: {landing: 1}}
news: {pages: {landing: 1}}
education: {pages: {landing: 1}}
government: {pages: {landing: 1}}
healthcare: {pages: {landing: 1}}
finance: {pages: {landing: 1}}
travel: {pages: {landing: 1}}
food: {pages: {landing: 1}}
real_estate: {pages: {landing: 1}}
portfolio: {pages: {landing: 1}}
corporate: {pages: {landing: 1}}
community: {pages: {landing: 1}}
entertainment: {pages: {landing: 1}}
other: {pages: {landing: 1}}
