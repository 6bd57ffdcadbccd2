name: 한국어
direction: ltr
script: korean
currency: {pattern: "{}원", per_dollar: 1350}
thousands: ","
decimal: "."
date: "{year}년 {month} {day}일"
months: [1월, 2월, 3월, 4월, 5월, 6월, 7월, 8월, 9월, 10월, 11월, 12월]
weekdays: [월, 화, 수, 목, 금, 토, 일]
people: [김도예, 이하람, 박시온, 최윤슬, 정태겸, 강서안, 조은결, 윤재온, 장다인, 임로운, 한채운, 오선율, 서가온, 신해준, 권나린, 문이겸]
places: [해솔시, 가람구, 은빛동, 솔마루읍, 늘봄군, 청아신도시, 달내면, 새온구]
streets: [가람구 은행나무로 128, 해솔시 물빛대로 56, 새온구 솔마루길 19, 늘봄군 달내로 302]
companies: [누리벨, 해온텍, 다솜웍스, 가람솔, 온새로, 미르엔, 한결로지, 별하넷]
words:
  home: 홈
  about: 소개
  contact: 문의하기
  help: 도움말
  blog: 블로그
  careers: 채용
  privacy: 개인정보처리방침
  terms: 이용약관
  accessibility: 웹 접근성
  company: 기관 정보
  resources: 자료실
  rights: 무단 전재 및 재배포 금지
  menu: 메뉴
  sign_in: 로그인
  sign_up: 회원가입
  welcome: 다시 만나 반가워요
  password: 비밀번호
  forgot: 비밀번호 찾기
  remember: 로그인 유지
  account: 마이페이지
  settings: 설정
  notifications: 알림
  profile: 프로필
  search: 검색
  results: 검색 결과
  filters: 필터
  sort: 정렬
  newest: 최신순
  popular: 인기
  featured: 추천
  new: 신규
  all: 전체
  view_all: 전체 보기
  learn_more: 자세히 보기
  read_more: 더 읽기
  previous: 이전
  next: 다음
  save: 저장
  cancel: 취소
  send: 보내기
  share: 공유
  follow: 팔로우
  edit: 수정
  export: 내보내기
  reset: 초기화
  continue: 계속
  name: 이름
  email: 이메일
  phone: 전화번호
  address: 주소
  message: 내용
  date: 날짜
  location: 위치
  category: 분류
  price: 가격
  total: 합계
  summary: 요약
  status: 상태
  active: 진행 중
  pending: 대기
  done: 완료
  rating: 평점
  reviews: 후기
  details: 상세 정보
  overview: 개요
  dashboard: 대시보드
  reports: 보고서
  activity: 최근 활동
  this_month: 이번 달
  versus: 전월 대비
  progress: 진행률
  calendar: 일정
  events: 다가오는 행사
  hours: 운영 시간
  latest: 새 소식
  most_read: 많이 본 글
  related: 함께 보면 좋아요
  contents: 목차
  minutes: "{}분 분량"
  discussions: 게시판
  new_topic: 글쓰기
  replies: 댓글
  views: 조회
  members: 회원
  pricing: 요금 안내
  pricing_title: 나에게 맞는 요금제 찾기
  pricing_lead: 지금 필요한 만큼만 시작하세요. 요금제는 언제든지 변경하거나 해지할 수 있습니다.
  monthly: 월간 결제
  yearly: 연간 결제
  per_month: /월
  choose: 선택하기
  why: 믿고 찾는 이유
  how: 이용 방법
  faq: 자주 묻는 질문
  testimonials: 생생한 후기
  team: 함께하는 사람들
  partners: 협력사
  need_help: 도움이 필요하세요?
  help_lead: 대부분의 문의는 영업일 기준 하루 안에 답변해 드립니다. 궁금한 점을 편하게 남겨 주세요.
  newsletter: 뉴스레터 받아 보기
  newsletter_lead: 한 달에 한 번, 새 소식과 추천 글을 메일로 보내 드립니다. 언제든 해지할 수 있어요.
  subscribe: 구독하기
  consent: 이용약관 및 개인정보 수집에 동의합니다.
